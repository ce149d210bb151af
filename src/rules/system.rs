crate::words! {
    /// The wound system that a campaign plays.
    pub enum System {
        Scores = "3e", "Wound Scores";
        Points = "4e", "Wound Points";
    }
}
