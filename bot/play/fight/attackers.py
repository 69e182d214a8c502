"""Whom a caller may attack with by a tap, and the panel for each of them."""

from functools import cached_property

from bot.play.fight import casters, targets
from bot.requests.context import Context
from bot.views.attack_panel import Aim, attack_panel
from bot.views.message import Message
from bot.views.power_panel import Caster
from rules.fight.clock import turn_to_attack_in
from rules.games import declared_parts, game_of
from rules.games.weapon_choice import is_on_its_bonus_action, usual_weapon, weapons_declared
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.turns import attacking, casting, repeating, way_choice
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View

_LONGEST_HANDLE = 32  # so that a panel's buttons have room for the rest


class Attackers:
    def __init__(self, context: Context, encounter: Encounter, seen: View) -> None:
        self._context, self._encounter, self._seen = context, encounter, seen
        self._game = game_of(encounter.system)

    @cached_property
    def in_order(self) -> list[Card]:
        """Those who may attack now, in acting order."""
        callers = (card for card in self._seen.cards if targets.may_act_for(self._context, card))
        return sorted(filter(self._may_attack, callers), key=self._place)

    @cached_property
    def groups(self) -> list[list[Card]]:
        """The same, with the members who would attack alike together."""
        groups: dict[object, list[Card]] = {}
        for card in self.in_order:
            one = self._combatant(card)
            alike = (
                card.name,
                card.hidden,
                one.stats.weapons,
                one.stats.powers,
                self._weapon(one),
                self._is_cleaving(one),
            )
            group = groups.setdefault((*alike, *self._circumstances(card)), [])
            if len(handle([*group, card])) <= _LONGEST_HANDLE:
                group.append(card)
        return list(groups.values())

    def _circumstances(self, card: Card) -> tuple[object, ...]:
        maneuvers = declared_parts.maneuvers_due(self._encounter, self._combatant(card))
        return self._means_to_attack(card), maneuvers, card.endless_effects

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
        ids = targets.ids_of(targets.played(self._context, who))
        cards = [card for card in self._seen.cards if card.id in ids]
        if ready := [card for card in cards if self._may_attack(card)]:
            return ready
        raise self._why_not(cards[0])

    def panel(self, attackers: list[Card], weapon: int | None = None, how: str | None = None) -> Message:
        first = self._combatant(attackers[0])
        if weapon is None and not how and (power := self._power_meant(first)):
            return self.power_panel(attackers, first.stats.powers.index(power))
        opponents = attacking.opponents(self._encounter, first)
        if not opponents:
            raise Refusal("No opponent is standing. /attack can name anyone.")
        chosen, due = self._weapon(first, weapon), way_choice.declared_ways(self._encounter, first)
        aim = Aim(
            attackers,
            first.stats,
            weapon=chosen,
            way=None if due[1:] and not how else way_choice.way_for(self._encounter, first, how),
            ways=way_choice.ways_offered(self._encounter, first, chosen, everything=self._context.is_gm),
            how=how,
            weapons=first.stats.weapons if self._context.is_gm else weapons_declared(self._encounter, first),
            targets=[card for card in self._seen.cards if card.id in opponents],
            others=self._after(attackers),
            cleaving=self._is_cleaving(first),
            remark=self._remark(attackers[0]),
        )
        return attack_panel(self._seen, self._context.stamps.step, aim)

    def power_panel(self, foes: list[Card], place: int) -> Message:
        stats = self._combatant(foes[0]).stats
        if (power := stats.power_at(place)) is None:
            raise Refusal("That power is no longer on the sheet. Tap Attack on the board again.")
        caster = Caster(foes, stats, stats.usable_powers, self._after(foes))
        return casters.target_panel(self._context, self._encounter, self._seen, caster, power)

    def _after(self, attackers: list[Card]) -> list[Card]:
        """The group that comes next, if there is another."""
        after = self.groups.index(attackers) + 1 if attackers in self.groups else 0
        return next((group for group in (*self.groups[after:], *self.groups[:after]) if group != attackers), [])

    def _power_meant(self, one: Combatant) -> Power | None:
        """The power that a foe's panel opens on, if it has no weapon, or has declared a power in place of one."""
        if not (one.foe and casting.may_cast(self._encounter, one)):
            return None
        declared = declared_parts.powers_allowed(self._encounter, one)
        if declared and not attacking.means_to_attack(self._encounter, one):
            return declared[0]
        return None if one.stats.weapons else one.stats.usable_powers[0]

    def next_panel(self) -> Message | None:
        """The panel for the caller's next attacker, if there is one.

        Nobody is led on to someone who declared no attack, nor a GM to the players' characters.
        """
        for group in self.groups:
            first = group[0]
            is_callers = first.foe or targets.plays(self._context, first)
            has_a_target = attacking.opponents(self._encounter, self._combatant(first))
            if is_callers and has_a_target and self._means_to_attack(first):
                return self.panel(group)
        return None

    def _remark(self, card: Card) -> str:
        """What is unusual about this attacker, which the caller should know before a tap."""
        one = self._combatant(card)
        if not self._means_to_attack(card):
            return f"It declared {card.call.words}, and no attack."
        if is_on_its_bonus_action(self._encounter, one):
            return "A bonus action makes one throw."
        turn = turn_to_attack_in(self._encounter, one)
        if card.hidden and turn is not None:
            return f"It acts on {self._seen.system.position(one.turns[turn].tick)}."
        return ""

    def _place(self, card: Card) -> tuple[bool, bool, bool, bool, int]:
        """The key that puts attackers in order.

        A GM's foes come first, and then the caller's own characters. Of each, those who declared an attack come
        first, and of those the ones in view.
        """
        is_callers = targets.plays(self._context, card)
        place = self._acting_order.get(card.id, -1)
        return not card.foe, not is_callers, not self._means_to_attack(card), card.hidden, place

    @cached_property
    def _acting_order(self) -> dict[int, int]:
        """The place of each one's first open turn. By post, a step holds all its turns of the round."""
        places: dict[int, int] = {}
        for place, (card, turn) in enumerate((*self._seen.up, *self._seen.later)):
            if turn.state == "open":
                places.setdefault(card.id, place)
        return places

    def _combatant(self, card: Card) -> Combatant:
        return self._encounter.combatants[card.id]

    def _is_cleaving(self, one: Combatant) -> bool:
        return self._game.follow_up_weapon(self._encounter, one) is not None

    def _means_to_attack(self, card: Card) -> bool:
        one = self._combatant(card)
        return self._is_cleaving(one) or attacking.means_to_attack(self._encounter, one) or bool(self._power_meant(one))

    def _may_attack(self, card: Card) -> bool:
        """Whether the panel offers it anything. A player is offered only what was declared."""
        one = self._combatant(card)
        if repeating.may_attack(self._encounter, one):
            return self._context.is_gm or self._means_to_attack(card)
        return one.foe and casting.may_cast(self._encounter, one)

    def _weapon(self, one: Combatant, picked: int | None = None) -> Weapon:
        """The weapon that a tap uses. A cleave is made with the weapon that earned it, whichever is picked."""
        if follow_up := self._game.follow_up_weapon(self._encounter, one):
            return follow_up
        if picked is not None and picked < len(one.stats.weapons):
            return one.stats.weapons[picked]
        return usual_weapon(self._encounter, one)

    def _why_not(self, card: Card) -> Refusal:
        if reason := repeating.objection(self._encounter, self._combatant(card)):
            return Refusal(f"{card.label} {reason}. The board shows who is up.")
        if not self._means_to_attack(card):
            way_out = "Tap Cast." if card.may_cast else "Tap Done, or make one all the same with /attack."
            return Refusal(f"{card.label} declared {card.call.words}, and has no attack to make. {way_out}")
        return Refusal(f"{card.label} has no weapons. Add some with /join weapons, or type /attack with its damage.")
