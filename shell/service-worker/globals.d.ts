// What the build supplies.

/** Each file of the release: its address relative to the scope, and its integrity digest. */
declare const FILES: Record<string, string>;

/** A digest of the whole release. */
declare const RELEASE: string;

/** Whether `trunk serve` made this build. */
declare const LIVE_RELOAD: boolean;
