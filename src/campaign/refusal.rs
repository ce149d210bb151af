use crate::rules;

/// Why an action is not allowed. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{name}: {refusal}")]
    Creature { name: String, refusal: rules::Refusal },
    #[error(transparent)]
    Rule(#[from] rules::Refusal),
    #[error("That creature is not on the roster.")]
    NoSuchCreature,
    #[error("{0} is not on the roster.")]
    Gone(String),
    #[error("That condition has ended, or was never there.")]
    NoSuchCondition,
    #[error("Pick a creature first.")]
    Nobody,
    #[error("A player’s own screen holds one character. Add only yours.")]
    OneCharacter,
    #[error("No encounter is under way.")]
    NoEncounter,
    #[error("End the encounter first.")]
    InEncounter,
    #[error("Nobody is left to take a turn.")]
    NobodyLeft,
    #[error("That creature has not delayed or readied.")]
    NotHolding,
    #[error("One who is down can neither delay nor ready.")]
    CannotHold,
    #[error("It is not {0}’s turn, to delay or ready.")]
    NotTheirTurn(String),
    #[error("No blow calls for {0}’s save against massive damage.")]
    NoMassiveDamage(String),
    #[error("{0} is in no state to care for anyone.")]
    HealerDown(String),
    #[error("Rest has nothing left to mend.")]
    NothingToMend,
    #[error("Even one day would close an uncorrected wound.")]
    NoSafeDay,
    #[error("That rest is too long for so many who are hurt. Rest at most {0} days at a time.")]
    RestTooLong(u32),
    #[error("{0} is dying. Make them stable before time passes.")]
    DyingCannotWait(String),
    #[error("{name} must first save against {against}.")]
    Owes { name: String, against: String },
    #[error("Say whose mark it is: nobody marks themselves.")]
    NoMarker,
    #[error("That condition is already counted.")]
    AlreadyCounted,
    #[error("No save ends that condition.")]
    NoSaveEnds,
    #[error("{}", if *.0 == super::WandStop::Whole { "There is nothing to heal." } else { rules::Word::label(*.0) })]
    WandUnused(super::WandStop),
    #[error("{0}’s sheet lacks that defence. Say whether it is a hit.")]
    NoDefence(String),
    #[error("That roll is not due.")]
    NotDue,
    #[error("That turn has already begun.")]
    AlreadyActing,
    #[error("{0} is in the very turn that it would lose. Pass that turn first.")]
    TurnUnderWay(String),
    #[error("That entry has been undone, and another has taken its place.")]
    Stale,
    #[error("It still cannot happen, for the correction that came before.")]
    StillImpossible,
    #[error("That entry cannot be corrected.")]
    NotCorrectable,
}
