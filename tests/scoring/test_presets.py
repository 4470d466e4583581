from scoring import VARIANTS, rules_for
from scoring.presets import PRESETS, presets_for


def test_the_standard_game_is_first_and_every_variant_and_number_of_players_has_a_preset():
    assert PRESETS[0].rules == rules_for("standard")
    assert {preset.variant for preset in PRESETS} == set(VARIANTS)
    assert [seats for seats in range(10) if presets_for(seats)] == list(range(2, 9))


def test_no_two_presets_share_a_key_a_name_or_rules():
    for part in ("key", "name", "rules"):
        assert len({getattr(preset, part) for preset in PRESETS}) == len(PRESETS) >= 12


def test_a_summary_names_the_target_and_each_stake():
    for preset in PRESETS:
        numbers = [preset.rules.as_dict()["target"], *(c.wins for c in preset.rules.special_calls)]
        assert all(f" {number}" in preset.summary for number in numbers if number), preset.key
