//! The columns of a party table, and the headers that people give them.

use crate::rules::vocabulary::Word;
use crate::rules::{Field, Stat, System};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Field(Field),
    Edition,
    Side,
    Rank,
    Woundable,
    /// Race or class, which together make a description.
    Description,
}

/// Each column that is not a stat, with the header that is written and then those that are read as well.
const HEADERS: [(Column, &str, &str); 13] = [
    (Column::Field(Field::Name), "Name", "charactername character pcname pc creature monster hero npc"),
    (Column::Edition, "Edition", ""),
    (Column::Side, "Side", "team"),
    (Column::Rank, "Rank", ""),
    (Column::Field(Field::About), "About", "description"),
    (Column::Field(Field::Immune), "Immune", "immunity immunities immuneto"),
    (Column::Field(Field::Resist), "Resist", "resists resistance resistances"),
    (Column::Field(Field::Vulnerable), "Vulnerable", "vulnerability vulnerabilities vulnerableto weaknesses"),
    (Column::Field(Field::Bypass), "Bypass", "drbypass overcomeby"),
    (Column::Woundable, "Woundable", ""),
    (Column::Field(Field::Notes), "Notes", "note comments comment"),
    (Column::Field(Field::Block), "Stat block", "block"),
    (Column::Description, "", "race class classes raceclass raceandclass ancestry species"),
];

/// The headers that a stat has beside its key and its label.
const STAT_HEADERS: [(Stat, &str); 13] = [
    (Stat::Level, "lvl lv hd hitdice characterlevel totallevel"),
    (
        Stat::MaxHp,
        "maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax totalhp hptotal hps health",
    ),
    (Stat::Initiative, "init ini initmod initbonus initiativemod initiativemodifier initiativebonus"),
    (Stat::Ac, "armorclass armourclass"),
    (Stat::Fortitude, "fort fortsave fortitudesave fortitudedefense fortitudedefence"),
    (Stat::Reflex, "ref refsave reflexsave reflexdefense reflexdefence"),
    (Stat::Will, "willsave willdefense willdefence"),
    (Stat::Speed, "spd move movement"),
    (Stat::Surges, "healingsurges surgesperday surgesday"),
    (Stat::SurgeValue, "healingsurgevalue"),
    (Stat::SaveBonus, "savingthrows savingthrowbonus"),
    (Stat::Regeneration, "regen fasthealing"),
    (Stat::HealBonus, "healskill"),
];

/// A header's letters in lower case, so that "Max. HP" and "max_hp" are one.
pub fn letters(header: &str) -> String {
    header.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(40).collect()
}

impl Column {
    /// The column under a header, and how surely: of "Max HP" and "HP", the first is the maximum.
    pub fn under(header: &str) -> Option<(Self, u8)> {
        // A unit may follow in brackets, as in "Speed (ft)". Other remarks change the meaning: "HP (current)".
        let whole = letters(header);
        let name = ["ft", "feet", "squares", "score"].iter().find_map(|unit| whole.strip_suffix(unit));
        let name = name.filter(|_| whole != "woundsscore").unwrap_or(&whole);
        let listed = |list: &str| list.split(' ').any(|known| known == name);
        let spelled = |text: &str| {
            text.bytes()
                .filter(u8::is_ascii_alphanumeric)
                .map(|byte| byte.to_ascii_lowercase())
                .eq(name.bytes())
        };
        if name.is_empty() || name == "wounds" {
            return None;
        }
        let stat = Stat::ALL.iter().copied().find(|stat| spelled(stat.key()) || spelled(stat.label()));
        let stat = stat.or_else(|| STAT_HEADERS.iter().find(|(_, list)| listed(list)).map(|(stat, _)| *stat));
        let other =
            || HEADERS.iter().find(|(_, label, list)| spelled(label) || listed(list)).map(|entry| entry.0);
        let column = stat.map(|stat| Self::Field(Field::Stat(stat))).or_else(other)?;
        Some((column, u8::from(name.contains("max") || name.contains("total") || name.contains("name"))))
    }

    /// The columns that are written for a system.
    pub fn of(system: System) -> Vec<Self> {
        let scores = system == System::Scores;
        let mut columns = Vec::new();
        for (column, _, _) in HEADERS {
            match column {
                Self::Description => {}
                Self::Rank if scores => {}
                Self::Woundable | Self::Field(Field::Bypass) if !scores => {}
                _ => columns.push(column),
            }
            if column == Self::Field(Field::About) {
                let stats = Stat::ALL.iter().filter(|stat| stat.exists_in(system));
                columns.extend(stats.map(|&stat| Self::Field(Field::Stat(stat))));
            }
        }
        columns
    }

    pub fn header(self) -> &'static str {
        match self {
            Self::Field(Field::Stat(stat)) => stat.label(),
            _ => HEADERS.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1),
        }
    }
}
