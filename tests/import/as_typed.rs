//! Blocks as people type them, on forums and in their notes.

use crate::*;
use proptest::prelude::*;
use proptest::sample::select;
use woundbook::rules::{Dice, Rank, System};

const GNAWER: &str = "Reed Gnawer: level 4 hp 26 str 15 dex 12 con 14 int — wis 11 cha 6 initiative 1 ac 16 \
                      fortitude 6 reflex 2 will -1 speed 30 dr 5 | immune cold, acid; resist fire 10";
/// Each field of that creature, in several wordings.
const FIELDS: [&[&str]; 8] = [
    &[
        "Hit Dice: 4d8+8 (26 hp)",
        "Hit Dice 4d8+8 (26 hit points)",
        "HD: 4d8+8 (26 hp)",
        "HD 4d8 + 8 (26)",
        "Hit Dice 4d8+8; 26 hp",
        "HD 4d8+8; hp 26",
        "HP: 26(4d8+8),",
        "hp 26 (4 HD)",
        "hp 26 (currently 9; 4d8+8)",
        "HD: 4\nHit Points: 26",
        "Hit Points: 26 (4d8+8)",
        "HP 4d8+8 (26)",
        "Level: 4\nHP - 26",
        "Hit Dice\n4d8+8 (26 hp)",
    ],
    &["Initiative: +1", "Init +1; Senses Listen +4", "INIT = +1 (Dex)", "Init - +1"],
    &["Speed: 30 ft. (6 squares)", "Spd 30ft", "Speed 6 squares", "Move: 30'"],
    &["AC 16", "Armor Class: 16 (+1 Dex, +5 natural)", "AC: 10 + 1 Dex + 5 natural = 16", "Armour Class 16"],
    &[
        "Saves: Fort +6, Ref +2, Will -1",
        "Fort +6 Reflex +2 Will –1",
        "Fortitude: +6\nReflex: +2\nWill: -1",
        "Saves: +6/+2/-1",
        "Fort Save: +6\nRef Save: +2\nWill Save: -1",
        "Saves: +6 Fort, +2 Ref, -1 Will",
        "Saves (Fort/Ref/Will): +6/+2/-1",
        "Saves (Will/Fort/Ref): -1/+6/+2",
        "Saves (R/F/W): +2/+6/-1",
        "Fort/Ref/Will +6/+2/-1",
        "F/R/W: +6/+2/-1",
        "FRW +6/+2/-1",
        "F +6, R +2, W -1",
        "Saves: W -1, F +6, R +2",
    ],
    &[
        "Abilities: Str 15, Dex 12, Con 14, Int —, Wis 11, Cha 6",
        "Str 15 Dex 12 Con 14 Int --- Wis 11 Chr 6",
        "STR: 15 (+2) | DEX: 12 (+1) | CON: 14 (+2) | INT: n/a | WIS: 11 | CHA: 6 (-2)",
        "Stats: 15 Str, 12 Dex, 14 Con, - Int, 11 Wis, 6 Cha",
        "S 15 D 12 C 14 I - W 11 C 6",
        "S15 C14 D12 I- W11 Ch6",
        "Abilities: St 15, Dx 12, Cn 14, In —, Ws 11, Ch 6",
        "S/D/C/I/W/C: 15/12/14/-/11/6",
        "Abilities: Con 14, Str 15, Int -, Wis 11, Dex 12, Cha 6",
        "- Strength: 15\n- Dexterity: 12\n- Constitution: 14\n- Intelligence: none\n- Wisdom: 11\n- Charisma: 6",
        "Str\tDex\tCon\tInt\tWis\tCha\n15\t12\t14\t—\t11\t6",
    ],
    &[
        "Special Qualities: DR 5/magic, immunity to cold and acid, resistance to fire 10",
        "SQ damage reduction 5/magic; immune to cold; acid; fire resistance 10",
        "DR: 5/magic\nImmunities: Cold, Sleep,\nAcid\nResistances: Fire 10",
        "Special Qualities:\n- DR 5/magic\n- Immune to cold and acid\n- Fire resistance 10",
    ],
    &["Feats: Alertness", "Challenge Rating: 2", "Alignment: Neutral", "BAB +3; Grp +5"],
];
const HEADS: [&str; 13] = [
    "Reed Gnawer",
    "Reed Gnawer (CR 2)\nMedium Vermin",
    "Name: Reed Gnawer\nSize/Type: Medium vermin",
    "[b][size=4]Reed Gnawer[/size][/b]\nN Medium vermin",
    "# Reed Gnawer\nA bundle of stalks that chews.\n**Source** Our Campaign pg. 12\nMedium Vermin",
    "Reed Gnawer - CR 2\nMedium vermin\nSomething wet moves between the stalks, and the\nreeds fall one after another\ntoward the boat.\n",
    "Reed Gnawer\nby Marsh Keeper\n\nMedium Vermin",
    "Here is a thing that I made for my swamp game.\n\nReed Gnawer:\nMedium-size vermin\nChaotic Neutral",
    "Reed Gnawer\n\nby Marsh Keeper\n\nFM2 26\nMedium Vermin",
    "## Reed Gnawer\n*Terror of the Ford*",
    "Reed Gnawer\nVermin Fighter 4\nSize: Medium\nWeight: Heavy",
    "<b>Reed Gnawer</b><br>\nCR 2",
    "Reed Gnawer CR 2\nXP 600\n\"It only wants the boat.\"\nN Medium vermin\nDEFENSE",
];

fn gnawers() -> impl Strategy<Value = String> {
    let fields = FIELDS.map(select).to_vec().prop_shuffle();
    (select(&HEADS[..]), fields, select(&["\n", "\n\n"][..]))
        .prop_map(|(head, fields, between)| format!("{head}\n{}\n", fields.join(between)))
}

proptest! {
    #![proptest_config(Config { cases: 150,  ..seeded() })]

    #[test]
    fn fields_may_come_in_any_wording_and_order(block in gnawers()) {
        prop_assert_eq!(summaries(&block), [GNAWER], "{}", block);
    }

    #[test]
    fn typed_blocks_may_follow_one_another(one in gnawers(), other in gnawers()) {
        let both = format!("{one}\n{other}");
        prop_assert_eq!(summaries(&both), [GNAWER, GNAWER], "{}", both);
    }
}

#[test]
fn a_stat_line_may_have_any_order_and_a_heading() {
    let numbers = "Init +1; Spd 30 ft.; AC 16; Fort +6, Ref +2, Will -1";
    let (scores, qualities) =
        ("Str 15, Dex 12, Con 14, Int -, Wis 11, Cha 6", "DR 5/magic; immune cold, acid; resist fire 10");
    for line in [
        format!("Reed Gnawer; 4th level vermin; CR 2; {scores}; {numbers}; HD 4d8+8; HP 26; {qualities}."),
        format!(
            "Reed Gnawer\n\nFemale vermin 4: CR 2; Hit Dice 4d8+8; 26 hp; {numbers}; {scores}; SQ {qualities}."
        ),
        format!("Reed Gnawer\nAC: 16; HD 4d8+8; hp 26; {numbers}; {qualities}; {scores}."),
        format!("Reed Gnawer: hp 26 (4d8+8); {numbers}; {qualities}; {scores}"),
        format!("Reed Gnawer - HD 4, HP 26, {}, {scores}, {qualities}", numbers.replace(';', ",")),
    ] {
        assert_eq!(summaries(&line), [GNAWER], "{line}");
    }
}

#[test]
fn a_second_set_of_numbers_is_no_creature_and_is_named() {
    for other in [
        "Base Statistics Without its shell, its statistics are Init +2; AC 12; hp 18 (4d8); Speed 40 ft.",
        "Base Statistics Without its shell, its statistics are\nInit +2; AC 12;\nhp 18 (4d8); Speed 40 ft.",
        "When raging: HD 4d8+16; hp 34; Init +1; AC 14; Fort +8.",
        "Rage (Ex): Its numbers change; HD 4d8+16; hp 34; AC 14; DR 1/-.",
        "While raging\nHP: 34\nAC: 14\nInit: +1\nFort +8, Ref +2, Will +1",
        "Swarm Form\nInit +4\nAC 14\nhp 34 (4 HD)",
        "It can call a rat(its numbers are; 5HP, AC: 13, Attacks: bite +4(1d6+2)[twice a day]",
    ] {
        for hit_points in FIELDS[0] {
            let fields: Vec<&str> = FIELDS.iter().skip(1).map(|wordings| wordings[0]).collect();
            let block = format!("Reed Gnawer\n{hit_points}\n{}\n{other}", fields.join("\n"));
            assert_eq!(summaries(&block), [GNAWER], "{block}");
            assert!(unused(&block).concat().contains("has other numbers"), "{block}");
        }
    }
}

#[test]
fn what_is_in_brackets_after_the_ac_or_the_hit_points_is_read() {
    for opening in ["Hit Dice:\t2d8 (9 hp)\nArmor Class:\t", "hp 9 (2d8)\nAC ", "HD 2d8; hp 9; Init +0; AC "]
    {
        let newt = first(&format!("Newt\n{opening}15 (+5 natural; DR 5/magic)"));
        assert_eq!(
            (stat(&newt, Stat::Reduction), newt.draft.get(Field::Bypass)),
            ("5", "magic"),
            "{opening}"
        );
    }
    assert_eq!(stat(&first("Newt\nhp 9 (2d8; fast healing 1)"), Stat::FastHealing), "1");
}

#[test]
fn a_name_is_never_a_field_and_is_marked_where_it_is_a_guess() {
    let numbers = "Medium Vermin\nHit Dice: 2d8 (9 hp)\nInitiative: +0";
    for (head, name, marked) in [
        ("AC: 15", "", false),
        ("It waits under the bridge for those who are late.", "", false),
        ("Speed Demon", "Speed Demon", false),
        ("Attack Dog", "Attack Dog", false),
        ("Will-o’-Wisp", "Will-o’-Wisp", false),
        ("Huge Vermin", "Huge Vermin", false),
        ("Newt\nIt waits under the bridge for those who are late.", "Newt", true),
        ("Newt\nTerror of the Ford", "Terror of the Ford", true),
    ] {
        let reading = first(&format!("{head}\n{numbers}"));
        assert_eq!(
            (reading.draft.get(Field::Name), doubted(&reading).contains(&Field::Name)),
            (name, marked),
            "{head}"
        );
    }
}

#[test]
fn a_number_that_may_mean_two_things_is_left_open() {
    for (field, open) in [
        ("Hit Dice: 2d8 (9 hp)\nHP: 14", Stat::MaxHp),
        ("HD 2\nHP: 9 / 14", Stat::MaxHp),
        ("HD 2\nHP 9 of 14", Stat::MaxHp),
        ("hp 9 (2d8)\nInit - 2", Stat::Initiative),
        ("hp 9 (2d8)\nSpeed 9 m", Stat::Speed),
        ("hp 9 (2d8)\nStr 9, Dex 9, Con 0, Int 9, Wis 9, Cha 9", Stat::Con),
    ] {
        let newt = first(&format!("Newt\n{field}\nAC 12\nFort +1"));
        assert_eq!((stat(&newt, open), doubted(&newt)), ("", vec![Field::Stat(open)]), "{field}");
    }
}

#[test]
fn a_typed_block_has_its_attacks() {
    for (dice, label) in
        [("Hit Dice: 2d8 (9 hp)", "Attack"), ("HD 2\nHP 9", "Attack:"), ("HD 2d8 (9 hp)", "Full-Attack")]
    {
        let newt = first(&format!(
            "Newt\n{dice}\nAC 12; touch 11; flat-footed 10\n{label} bite +4 (1d6+1)\nSaves Fort +1"
        ));
        assert_eq!(
            newt.draft.arsenal.attacks.iter().map(|attack| attack.bonus()).collect::<Vec<_>>(),
            [4],
            "{label}"
        );
        assert_eq!((stat(&newt, Stat::Touch), stat(&newt, Stat::FlatFooted)), ("11", "10"));
    }
}

#[test]
fn a_4e_block_may_be_typed_freely() {
    let expected = "Kiln Imp: level 3 hp 76 str 8 dex 18 con 14 int 10 wis 12 cha 13 initiative 8 ac 17 fortitude 14 \
                    reflex 16 will 15 speed 6 | immune poison; resist fire 5";
    let heads = [
        "Kiln Imp Level 3 Elite Lurker",
        "Kiln Imp, level 3 elite lurker",
        "Kiln Imp - Lvl 3 Elite Lurker (300 XP)",
        "[sblock=Imp][b]Kiln Imp[/b]\nLevel 3 Elite Lurker\n\nXP 300\nSmall elemental humanoid",
        "Kiln Imp\nSoot drops from it as it giggles.\nSmall elemental humanoid\nElite Level 3 Lurker",
        "Name: Kiln Imp\nLevel: 3\nRole: Elite Lurker",
    ];
    let bodies = [
        "Initiative +8\nHP 76 Bloodied 38\nAC 17; Fortitude 14, Reflex 16, Will 15\nImmune poison; Resist 5 fire\nSpeed 6",
        "Init: +8\n\nHit Points: 76\n\nAC: 17\nFort: 14\nRef: 16\nWill: 15\n\nImmunities: Poison\n\nResistances: Fire 5\n\nSpeed: 6 squares",
        "Resist 5 fire\nImmune poison\nAC 17 | Fort 14 | Ref 16 | Will 15\nHP 76 (38)\nSpeed 30 ft.\nInit +8",
        "76 hp, bloodied 38\nDefenses: AC 17, Fort 14, Ref 16, Will 15\nSpeed 6, Initiative +8\nResist fire 5; Immune poison",
    ];
    for (head, body) in heads.iter().flat_map(|head| bodies.map(|body| (head, body))) {
        let block = format!(
            "{head}\n{body}\nClaw (standard; at-will)\n+8 vs. AC; 1d6+3 damage\nStr 8 Con 14 Dex 18 Int 10 Wis 12 Cha 13"
        );
        assert_eq!(summaries(&block), [expected], "{block}");
        assert_eq!(
            (first(&block).system, first(&block).draft.rank),
            (Some(System::Points), Rank::Elite),
            "{block}"
        );
    }
}

#[test]
fn a_quality_that_is_only_in_the_text_is_pointed_out() {
    for (line, field) in [
        ("Hide: immune to cold\nFort +1", Some(Field::Immune)),
        ("Resistances (Ex): It has cold and fire resistance 10.", Some(Field::Resist)),
        ("Damage Reduction (Su): It has damage reduction 5/magic.", Some(Field::Stat(Stat::Reduction))),
        ("Immunities (Ex): It is immune to acid.", None),
        ("Breath (Su): Those with immunity to cold take no harm.", None),
    ] {
        let newt = first(&format!("Newt\nHD 2\nHP 9\nImmune acid\nInit +1\nAC 12\n{line}"));
        assert_eq!(
            (guards(&newt).as_str(), doubted(&newt)),
            ("immune acid", Vec::from_iter(field)),
            "{line}"
        );
    }
}

#[test]
fn a_stat_line_takes_nothing_from_one_that_follows_with_no_break() {
    let lines = "Newt: CR 1; HD 1d8; hp 4; AC 12. Toad: CR 2; HD 3d8; hp 14; SQ DR 5/magic.";
    assert_eq!(stat(&first(&lines.replace("AC 12", "Str 9, Dex 9, Con 9, Int 9")), Stat::Reduction), "");
    assert!(unused(lines)[0].contains("has other numbers"));
}

#[test]
fn a_block_without_initiative_may_follow_one_that_has_it() {
    let tom = "Old Tom\nhp 14 (2 HD)\nAC 12\nFort +1";
    assert_eq!(summaries(&format!("{TABLE}\n{tom}")).last(), summaries(tom).last());
}

#[test]
fn a_name_may_open_like_a_label_or_a_source() {
    let odd = "Al-mi’raj|Al'Harun|Dr. Vane|Bloodied Reaver|Resistance Fighter|Aura of Dread|Thing from the Well|Page of Cups|\
               Codex Keeper|General|Shadow Giant|Melee Trainer|Reach Warden|Con Artist|Will Breaker|In-Between|Raging Bull|\
               The One Who Waits|Speed Demon|Hit Man|Stone Form|Rage|Level Keeper|Move Mimic|Type IV Demon|Orc Warrior 2";
    let mut wrong = Vec::new();
    for name in odd.split('|') {
        for (block, old) in [
            (FOURTH_2008, "Rime Matron"),
            (FOURTH_2010, "Slag Colossus"),
            (PATHFINDER, "Cinder Abbot"),
            (TABLE, "Lantern Mite"),
            (PARAGRAPH, "Ossuary Clerk"),
        ] {
            let page = format!("{LATE}\n{block}");
            let expected: Vec<String> = names(&page).iter().map(|known| known.replace(old, name)).collect();
            wrong.extend((names(&page.replace(old, name)) != expected).then_some((name, old)));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn an_aura_that_wraps_gives_no_resistance() {
    let block = "Imp Level 2 Lurker\nInitiative +3 Senses Perception +1; darkvision\nWarmth aura 1; allies gain\n\
                 resist 5 cold.\nHP 30; Bloodied 15";
    assert_eq!(guards(&first(block)), "");
}

#[test]
fn the_four_defences_may_share_a_heading() {
    for defences in [
        "AC 16 F 12 R 14 W 11",
        "AC/F/R/W 16/12/14/11",
        "AC/Fort/Ref/Will: 16/12/14/11",
        "AC\tFort\tRef\tWill\n16\t12\t14\t11",
    ] {
        let block = format!("Mire Imp\nLevel 1 Skirmisher\nHP 25; Bloodied 12\n{defences}\nSpeed 6");
        let expected = "Mire Imp: level 1 hp 25 ac 16 fortitude 12 reflex 14 will 11 speed 6 |";
        assert_eq!(
            (summaries(&block), doubted(&first(&block))),
            (vec![expected.to_owned()], vec![]),
            "{block}"
        );
    }
}

#[test]
fn a_letter_outside_a_whole_set_and_scores_without_labels_are_pointed_out() {
    let with = |line: &str| first(&format!("Reed Gnawer\nHD 4d8+8 (26 hp)\nInit +1\nAC 16\n{line}"));
    let reading = with("S 15, C 14");
    assert_eq!(doubted(&reading), [Stat::Str, Stat::Con].map(Field::Stat));
    assert_eq!(reading.doubts[0].reason, "“S 15” may be its Strength. Enter it if so.");
    assert_eq!(doubted(&with("Stats: 15/12/14/3/11/6")), Stat::ABILITIES.map(Field::Stat));
    assert_eq!(doubted(&with("I 4 one think that it is a fair match for them.")), []);
}

#[test]
fn a_quality_on_its_own_line_is_read_wherever_it_stands_and_in_either_case() {
    let third = "Bandit\nHP 11, AC 14, Init +2\nFort +3 Ref +2 Will +0\nCon 12, level 2\nshort sword +3 (1d6+1/19-20)";
    let fourth = "Gob\nLevel 3 Skirmisher\nHP 44, bloodied 22\nAC 17 Fort 14 Ref 16 Will 13\nInit +5\n\
                  Str 10 Con 12 Dex 16 Int 8 Wis 10 Cha 8\nspear: +8 vs AC, 1d8+3";
    for (block, qualities) in [
        (third, ["Resist fire 5", "Immune fire", "Fast healing 2", "DR 5/magic"]),
        (fourth, ["Resist 5 fire", "Immune poison", "Regeneration 5", "Vulnerable 5 cold"]),
    ] {
        let with = |quality: &str, at: usize| {
            let mut lines: Vec<&str> = block.lines().collect();
            lines.insert(at, quality);
            let reading = first(&lines.join("\n"));
            let Arsenal { attacks, traits, .. } = &reading.draft.arsenal;
            (
                summary(&reading),
                doubted(&reading),
                attacks.iter().map(|it| it.text.clone()).collect::<Vec<_>>(),
                traits.len(),
            )
        };
        for quality in qualities {
            let usual = with(quality, 3);
            assert_ne!(usual.0, summary(&first(block)));
            for at in 3..=block.lines().count() {
                assert_eq!(with(quality, at), usual, "{quality} at {at}");
                assert_eq!(with(&quality.to_lowercase(), at), usual, "{quality} in lower case at {at}");
            }
        }
    }
}

#[test]
fn a_resistance_that_a_power_gives_does_not_always_hold() {
    let block = "Gob\nLevel 3 Skirmisher\nHP 44, bloodied 22\nAC 17 Fort 14 Ref 16 Will 13\n\
                 Stone Skin (minor; encounter)\nResist 5 all";
    assert_eq!(guards(&first(block)), "");
}

#[test]
fn a_field_to_a_line_reads_alike_in_any_order_and_without_capitals() {
    let third = "HP 11|AC 14|Init +2|Fort +3 Ref +2 Will +0|Level 2|Str 12 Dex 14 Con 12 Int 9 Wis 10 Cha 8|CR 2|\
                 Resist fire 5|DR 5/magic|Immune cold|Fast healing 2|Skills Heal +4|Shortsword +3 (1d6+1/19-20)";
    let fourth = "Level 3 Skirmisher|HP 44|AC 17 Fort 14 Ref 16 Will 13|Init +5|Speed 6|Resist 5 fire|XP 150|\
                  Vulnerable 5 cold|Immune poison|Regeneration 5|Spear +8 vs AC 1d8+3";
    let mut dice = Dice::new(4);
    for block in [third, fourth] {
        let told = |lines: &[String]| {
            let reading = first(&format!("Gob\n{}", lines.join("\n")));
            (summary(&reading), attacks(&reading.draft), doubted(&reading))
        };
        let mut lines: Vec<String> = block.split('|').map(Into::into).collect();
        let usual = told(&lines);
        assert_eq!((usual.1.len(), &usual.2), (1, &vec![]));
        for _ in 0..60 {
            lines.sort_by_cached_key(|_| dice.roll(100));
            assert_eq!(told(&lines), usual, "{lines:?}");
            let lower: Vec<String> = lines.iter().map(|line| line.to_lowercase()).collect();
            assert_eq!(told(&lower), usual, "{lower:?}");
        }
    }
}
