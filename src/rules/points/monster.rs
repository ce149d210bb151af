//! The usual numbers of a monster of a given level and role, as a start for a quick foe.

use crate::rules::{Rank, Stat};

crate::words! {
    pub enum Role {
        Skirmisher = "skirmisher", "Skirmisher";
        Brute = "brute", "Brute";
        Soldier = "soldier", "Soldier";
        Lurker = "lurker", "Lurker";
        Controller = "controller", "Controller";
        Artillery = "artillery", "Artillery";
    }
}

impl Role {
    pub fn usual_numbers(self, level: i32, rank: Rank) -> [(Stat, i32); 7] {
        let (hp_a_level, armour, initiative) = match self {
            Self::Skirmisher => (8, 14, 2),
            Self::Brute => (10, 12, 0),
            Self::Soldier => (8, 16, 2),
            Self::Lurker => (6, 14, 4),
            Self::Controller => (8, 14, 0),
            Self::Artillery => (6, 12, 0),
        };
        let ability = 13 + level / 2;
        let standard_hp = hp_a_level * (level + 1) + ability;
        let hp = match rank {
            Rank::Minion => 1,
            Rank::Standard => standard_hp,
            Rank::Elite => standard_hp * 2,
            Rank::Solo => standard_hp * 4,
        };
        [
            (Stat::MaxHp, hp),
            (Stat::WoundsScore, ability),
            (Stat::Initiative, initiative + level / 2 + (ability - 10) / 2),
            (Stat::Ac, armour + level),
            (Stat::Fortitude, 12 + level),
            (Stat::Reflex, 12 + level),
            (Stat::Will, 12 + level),
        ]
    }
}
