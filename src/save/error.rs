/// Why something stored, or a backup, cannot be read. Whatever it is, it is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("Part of this save is missing.")]
    Missing,
    #[error("Part of this save is damaged.")]
    Damaged,
    #[error("This was saved by a newer Woundbook, in format {0}. This one reads format {VERSION}. Update the app to open it.", VERSION = super::VERSION)]
    Newer(u32),
    /// A backup file that is refused, with the reason.
    #[error("{0}")]
    File(String),
}

impl From<serde_json::Error> for SaveError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}
