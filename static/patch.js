// Makes an element's content match some HTML, keeping the nodes that stay, with their focus and animations.
// These callbacks run for every node and attribute, which is too often to cross into Python.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";

// The camera's place belongs to the page, and the HTML knows nothing of it.
const isCamera = (name, node) =>
  name === "data-moved" || (name === "style" && node.parentElement?.hasAttribute("data-pan"));

export function patch(element, html) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    callbacks: {
      // For data-same, see py/parlour/ui/parts.py.
      beforeNodeMorphed: (old, fresh) => !fresh.hasAttribute?.("data-same") && !old.isEqualNode(fresh),
      beforeAttributeUpdated: (name, node) => !isCamera(name, node),
    },
  });
}
