"""A relay in memory, on a network that may lose, repeat and delay what it carries, and tabs that use it."""

import heapq
from itertools import count

from parlour.core.chance import Chance
from tests.ui.harness import Visit

RELAY = "wss://relay.example.org/mqtt"


class FakeWire:
    def __init__(self, network, owner, channel, listener):
        self.network, self.owner, self.channel, self.listener = network, owner, channel, listener
        self.open = True

    def send(self, topic, text):
        self.network.sent.append((self.owner, topic, text))
        if self in self.network.wires:
            self.network.carry(lambda: self.network.publish(self.channel.prefix + topic, text))

    def close(self):
        self.open = False
        self.network.hang_up(self)

    def deliver(self, topic, text, retained):
        def arrive():
            if self.open and self in self.network.wires:
                self.listener.received(topic.removeprefix(self.channel.prefix), text, retained)

        if topic.startswith(self.channel.prefix):
            self.network.carry(arrive)


class Network:
    def __init__(self, seed=0):
        self.chance = Chance("network", seed)
        self.now, self.up = 0.0, True
        self.loss = self.repeats = 0  # in a hundred messages
        self.delay = 0  # the most, in hundredths of a second
        self.wires, self.retained, self.cut_off, self.sent, self.dialled = [], {}, set(), [], []
        self.visits = []
        self._events, self._order = [], count()

    def later(self, seconds, call):
        heapq.heappush(self._events, (self.now + seconds, next(self._order), call))

    def carry(self, call):
        if self.chance.below(100) >= self.loss:
            for _copy in range(1 + (self.chance.below(100) < self.repeats)):
                self.later(0.01 + self.chance.below(self.delay + 1) / 100, call)

    def connect(self, owner, channel, listener):
        wire = FakeWire(self, owner, channel, listener)
        self.dialled.append(channel.relay)

        def answer():
            if wire.open and self.up and owner not in self.cut_off:
                self.wires.append(wire)
                listener.connected()
                for topic, text in self.retained.items():
                    wire.deliver(topic, text, True)
            elif wire.open:
                listener.disconnected()

        self.later(0.01, answer)
        return wire

    def publish(self, topic, text, retain=True):
        if self.up and retain:
            self.retained[topic] = text
        for wire in self.wires:
            wire.deliver(topic, text, False)

    def hang_up(self, wire):
        if wire in self.wires:
            self.wires.remove(wire)
            topic, text = wire.channel.farewell
            self.later(0.02, lambda: self.publish(wire.channel.prefix + topic, text, retain=False))

    def cut(self, owner, noticed=True):
        """Take a device off the network. Unless that is `noticed`, both ends only meet silence."""
        self.cut_off.add(owner)
        for wire in [wire for wire in self.wires if wire.owner == owner]:
            if noticed:
                wire.listener.disconnected()
            else:
                self.wires.remove(wire)

    def crash(self):
        """The relay stops, and forgets everything. Set `up` to start it again."""
        wires, self.wires, self.retained, self.up = self.wires, [], {}, False
        for wire in wires:
            wire.listener.disconnected()

    def wait(self, seconds):
        until = self.now + seconds
        while self.now < until:
            step = min(until, self.now + 0.1)
            while self._events and self._events[0][0] <= step:
                self.now, _order, call = heapq.heappop(self._events)
                call()
            self.now = step
            for visit in self.visits:
                visit.wait(0.1)

    # Whole pages

    def open(self, address="#/", storage=None, relay=RELAY):
        """A tab, on a site whose owner has chosen `relay`."""
        visit = Visit(storage=storage)
        visit.host.relay = relay
        visit.host.connect = lambda channel, listener: self.connect(visit, channel, listener)
        visit.app.settings.set("pace", "instant")
        self.visits.append(visit.go(address))
        self.wait(0.3)
        return visit

    def shut(self, visit):
        visit.app.screen.leave()
        self.visits.remove(visit)

    def reload(self, visit):
        self.shut(visit)
        return self.open(visit.host.address, visit.host.storage, visit.host.relay)
