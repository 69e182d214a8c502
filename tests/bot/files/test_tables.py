import pytest

from rules.reading.foe_line import read_foes
from rules.reading.foe_line_writing import write_foe
from tests.bot.files.samples import figures, read, refusal

TABLE = "Name,Attacks,Init,HP,AC\nMire Imp,2,-1,7,3\nWürger’s Ox,4,+2,2d6,0\n"
FOES = {
    "Mire Imp": {"attacks": "2", "bonus": "-1", "hp": "7", "ac": "3"},
    "Würger’s Ox": {"attacks": "4", "bonus": "2", "hp": "2d6", "ac": "0"},
}


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", ", " ; "])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_delimiter_in_any_encoding_gives_the_same_foes(delimiter, encoding):
    assert figures(TABLE.replace(",", delimiter).encode(encoding)) == FOES


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", "\n\n,,,,\n"),
        TABLE.replace("\n", ",,\n"),
        TABLE + ",,,,\n" * 20_000,
        TABLE + "\x1a",
        "Foes of the marsh, by night, and by day\n\n" + TABLE.replace(",", ";"),
        "[Draft] Foes\n" + TABLE,
        "sep=,\n" + TABLE,
        f"```csv\n{TABLE}```\n",
        TABLE.replace("Name,Attacks,Init,HP,AC", " MONSTER ,attacks_per_melee,Init.,Hit Points (avg),A.C."),
        TABLE.replace("Attacks", '"Attacks\nper Melee"'),
        TABLE.replace("Attacks", "APM"),
        TABLE.replace("Mire Imp,", '"Mire Imp" ,'),
        TABLE.replace("\nWürger", "\n\ufeffName,Attacks,Init,HP,AC\nWürger"),
    ],
    ids=range(15),
)
def test_a_table_is_read_as_people_save_it(text):
    assert figures(text) == FOES


@pytest.mark.parametrize("filename", ["foes.xlsx", "foes.json", "foes.txt"])
def test_a_misnamed_table_is_known_by_its_content(filename):
    assert figures(TABLE, filename) == FOES


def test_a_legacy_encoding_of_another_script_is_detected_and_named():
    reading = read("Name;HP\nБолотный дух;7\nСтеклянная жаба;9\nРжавый рыцарь;12\n".encode("cp1251"))  # noqa: RUF001
    assert reading.foes[0].name == "Болотный дух"
    assert "cp1251" in reading.notes[0]


@pytest.mark.parametrize("text", ["Name,HD\nImp,½\n", "Imp: AC 2, HD ½, Dmg 1–4"])
def test_half_a_hit_die_is_read_from_windows_1252_and_the_way_out_is_named(text):
    reading = read(text.encode("cp1252"))
    assert reading.foes[0].sheet.hd == "1/2"
    [note] = reading.notes
    assert ("Windows-1252" in note, "save it as CSV UTF-8" in note) == (True, True)


def test_plain_ascii_earns_no_note_on_its_encoding():
    assert read("Name,HP\nImp,7\n").notes == []


def test_every_column_reaches_the_sheet_and_can_be_typed_back():
    [foe] = read(
        "Name,S.D.C.,MDC,Armour,Attack Throw,Proficiencies,Move,Action,Notes\n"
        '"Toad, Glass",30,1D4 x 10 M.D.C.,2,8+,"combat reflexes; Auto Dodge",Change Weapons,Two-Handed,Hates salt\n'
    ).foes
    assert (foe.name, foe.count) == ("Toad, Glass", 1)
    assert foe.sheet.given() == {
        "sdc": "30",
        "mdc": "1d4x10",
        "armor": "2",
        "throw": "8",
        "traits": ("Combat Reflexes", "auto-dodge"),
        "move": "change_weapons",
        "action": "two_handed",
        "note": "Hates salt",
    }
    assert read_foes(write_foe(foe))[0].sheet.given() | {"note": "Hates salt"} == foe.sheet.given()


def test_hp_win_over_hit_dice_which_fill_the_gaps():
    text = "Name,HD,HP,MDC\nImp,3+1,14\nToad,2,\nRobot,,0,300"
    assert figures(text) == {
        "Imp": {"hp": "14", "hd": "3+1"},
        "Toad": {"hp": "2d8", "hd": "2"},
        "Robot": {"mdc": "300"},
    }
    assert "both HP and HD" in read(text).notes[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",2,3", "no name"),
        ("Undead,,", "no figures"),
        ("Total,8,12", "totals"),
        ("# Toad,1,2", "comment"),
        ("Toad,2,1,200", "more cells than the header"),
        ("IMP ,5,5", "appears twice, and the first was kept (Row 4)"),
    ],
)
def test_a_bad_row_is_reported_by_its_number_and_the_rest_are_read(row, cause):
    reading = read(f'"Marsh\nfoes"\n\nName,Attacks,HP\nImp,2,7\n{row}\nOx,1,9\n')
    assert [(foe.name, foe.sheet.hp) for foe in reading.foes] == [("Imp", "7"), ("Ox", "9")]
    [skipped] = reading.skipped
    assert skipped.startswith("Row 5: ")
    assert cause in skipped


def test_an_unknown_trait_or_a_banned_declaration_skips_its_row():
    reading = read("Name,Traits,Move,Action\nImp,firearm,move,melee\nToad,Skirmisher\nHag,,move,spell")
    assert "Did you mean Skirmishing" in reading.skipped[0]
    assert "allows no move" in reading.skipped[1]


def test_a_rulebooks_speed_and_armor_are_ignored_with_a_note():
    text = "Name,HD,Move,Armor,Alignment\nImp,1,120' (40'),Leather,Chaotic"
    assert figures(text) == {"Imp": {"hp": "1d8", "hd": "1"}}
    move, armor, others = read(text).notes
    assert ("“Move”" in move, "“Armor”" in armor, "“Alignment”" in others) == (True, True, True)


def test_the_more_exact_of_two_titles_wins():
    assert figures("Name,Attacks,APM,AC,AAC\nImp,bite,4,7,2") == {"Imp": {"attacks": "4", "ac": "2"}}


def test_a_second_table_has_its_own_header():
    assert figures("Name,HP,AC\nImp,7,3\n\nName,AC,HP\nOx,1,9")["Ox"] == {"hp": "9", "ac": "1"}


def test_a_foe_called_creature_is_not_a_header():
    assert figures("Name,HP,Move\nCreature,7,move") == {"Creature": {"hp": "7", "move": "move"}}


def test_a_long_note_is_shortened_and_the_foe_kept():
    reading = read("Name,Notes\nImp," + "very " * 50)
    assert len(reading.foes[0].sheet.note) <= 100
    assert "shortened" in reading.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no foes"),
        ("Name,HP\n", "holds no foes"),
        ("Imp,7\nOx,9", "No header"),
        ("Name,HP,hp\nImp,7,8", "mean the same"),
        ('Name,HP\nImp,7\n"Ox,9\nHag,3', "Row 3 opens a quote"),
    ],
)
def test_an_unreadable_table_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(("cell", "cause"), [("lots", "not a number"), ("31", "from 1 to 30"), ("3/2", "not a number")])
def test_a_bad_cell_costs_its_figure_and_not_the_row(cell, cause):
    reading = read(f"Name,Attacks,HP\nToad,{cell},3")
    assert reading.foes[0].sheet.given() == {"hp": "3"}
    [warning] = reading.warnings
    assert warning.startswith("Toad, Attacks left out")
    assert cause in warning


def test_a_long_name_is_cut_at_a_word():
    reading = read('Name,HP\n"Marsh Raider (Leather, Spear, Crossbow)",3')
    assert reading.foes[0].name == "Marsh Raider Leather, Spear"
    assert "shortened" in reading.warnings[0]


def test_sizes_of_one_monster_are_told_apart_by_their_hit_dice():
    assert list(figures("Name,HD\nBog Worm,2\nBog Worm,4+1")) == ["Bog Worm", "Bog Worm (4+1 HD)"]
