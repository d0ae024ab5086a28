"""Cases about the odds."""

from crossguard.d100.downgrade import downgrade_rule
from crossguard.d100.odds import blow_odds, house_rule
from crossguard.explore.odds import attack_odds, kill_odds, manoeuvre_odds
from crossguard.explore.rules import score_needed
from tests.kinds.rules import blow_of, explore_settings


def d100_odds(given):
    odds = blow_odds(blow_of(given), downgrade_rule if given.get("rules") == "downgrade" else house_rule)
    return {"wounded": odds.wounded, "mean_wound": odds.mean_wound} | odds.effects


def explore_attack(given):
    return attack_odds(score_needed(given["attack"], given["parry"], explore_settings(given)))


def explore_kill(given):
    return kill_odds(given["dice"], given["kill"], tuple(given["saves"]))


def explore_manoeuvre(given):
    return manoeuvre_odds(given["lead"], given["dice"], explore_settings(given))


KINDS = {
    "d100.odds": d100_odds,
    "explore.attack_odds": explore_attack,
    "explore.kill_odds": explore_kill,
    "explore.manoeuvre_odds": explore_manoeuvre,
}
