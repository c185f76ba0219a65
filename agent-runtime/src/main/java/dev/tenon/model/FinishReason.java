package dev.tenon.model;

/** Why a model stopped writing. Later releases may add reasons. */
public enum FinishReason {
    /** It had finished: with an answer, with calls, or at a stop sequence. */
    COMPLETE,
    /** It ran out of output tokens. No call in such a reply should be run. */
    TRUNCATED,
    /** The model or the provider's filter declined. */
    REFUSED,
    /** It wrote a call that the provider could not read, and so left out. */
    MALFORMED_CALL,
    /** The provider gave a reason that is none of these. The text may be incomplete, and no call should be run. */
    OTHER
}
