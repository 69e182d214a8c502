"""Whom a caller may attack with by a tap, and the panel for each of them."""

from functools import cached_property

from bot.play.fight import targets
from bot.requests.context import Context
from bot.views.attack_panel import attack_panel
from bot.views.message import Message
from rules.games import attacking, game_of, repeating
from rules.games.weapon_choice import usual_weapon
from rules.model.encounter import Combatant, Encounter
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.viewing.card import Card
from rules.viewing.lookup import handle
from rules.viewing.view import View

_LONGEST_HANDLE = 40  # so that a panel's buttons have room for the rest


class Attackers:
    def __init__(self, context: Context, encounter: Encounter, seen: View) -> None:
        self._context, self._encounter, self._seen = context, encounter, seen
        self._game = game_of(encounter.system)

    @cached_property
    def in_order(self) -> list[Card]:
        """Those who may attack now, in acting order."""
        callers = (card for card in self._seen.cards if self._context.is_gm or targets.plays(self._context, card))
        return sorted(filter(self._may_attack, callers), key=self._place)

    @cached_property
    def groups(self) -> list[list[Card]]:
        """The same, with the members who would attack alike together."""
        groups: dict[object, list[Card]] = {}
        for card in self.in_order:
            one = self._combatant(card)
            group = groups.setdefault((card.name, card.hidden, one.stats.weapons, self._weapon(one)), [])
            if len(handle([*group, card])) <= _LONGEST_HANDLE:
                group.append(card)
        return list(groups.values())

    def first(self) -> list[Card]:
        if self.groups:
            return self.groups[0]
        if self._context.is_gm:
            raise Refusal("Nobody with a weapon has an attack left in this step. /attack makes one all the same.")
        mine = targets.mine(self._context)
        if not mine:
            raise targets.no_character(self._context)
        up = [card for card, _ in self._seen.up if card in mine]
        raise self._why_not((up or mine)[0])

    def named(self, who: str) -> list[Card]:
        cards = targets.played(self._context, who)
        if ready := [card for card in cards if self._may_attack(card)]:
            return ready
        raise self._why_not(cards[0])

    def panel(self, attackers: list[Card], weapon: int | None = None) -> Message:
        first = self._combatant(attackers[0])
        opponents = attacking.opponents(self._encounter, first)
        if not opponents:
            raise Refusal("No opponent is standing. /attack can name anyone.")
        after = self.groups.index(attackers) + 1 if attackers in self.groups else 0
        others = [group for group in (*self.groups[after:], *self.groups[:after]) if group != attackers]
        cards = [card for card in self._seen.cards if card.id in opponents]
        in_hand, stamp = self._weapon(first, weapon), self._context.stamps.step
        cleaving = self._game.follow_up_weapon(self._encounter, first) is not None
        return attack_panel(self._seen, stamp, attackers, in_hand, cards, others[0] if others else [], cleaving)

    def next_panel(self) -> Message | None:
        """The panel for the caller's next attacker, if there is one. A GM is not led on to the players' characters."""
        for group in self.groups:
            is_callers = group[0].foe or targets.plays(self._context, group[0])
            if is_callers and attacking.opponents(self._encounter, self._combatant(group[0])):
                return self.panel(group)
        return None

    def _place(self, card: Card) -> tuple[bool, bool, bool, int]:
        """The key that puts attackers in order.

        A GM's foes come first, then the caller's own characters, and of each those who declared an attack.
        """
        means_to = card.armed and attacking.means_to_attack(self._encounter, self._combatant(card))
        return not card.foe, not targets.plays(self._context, card), not means_to, self._acting_order.get(card.id, -1)

    @cached_property
    def _acting_order(self) -> dict[int, int]:
        """The place of each one's first open turn. By post, a step holds all its turns of the round."""
        places: dict[int, int] = {}
        for place, (card, turn) in enumerate(self._seen.up):
            if turn.state == "open":
                places.setdefault(card.id, place)
        return places

    def _combatant(self, card: Card) -> Combatant:
        return self._encounter.combatants[card.id]

    def _may_attack(self, card: Card) -> bool:
        return repeating.may_attack(self._encounter, self._combatant(card))

    def _weapon(self, one: Combatant, picked: int | None = None) -> Weapon:
        """The weapon that a tap uses. A cleave is made with the weapon that earned it, whichever is picked."""
        if follow_up := self._game.follow_up_weapon(self._encounter, one):
            return follow_up
        if picked is not None and picked < len(one.stats.weapons):
            return one.stats.weapons[picked]
        return usual_weapon(self._encounter, one)

    def _why_not(self, card: Card) -> Refusal:
        if reason := repeating.objection(self._encounter, self._combatant(card)):
            return Refusal(f"{card.label} {reason}. The board's ▶ shows who may attack.")
        return Refusal(f"{card.label} has no weapons. Add some with /join weapons, or type /attack with its damage.")
