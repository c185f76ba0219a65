package dev.tenon.agent;

import dev.tenon.agent.internal.settings.Phrase;

/**
 * Everything that the loop says to a model. Replace any of them with {@link Agent.Builder#prompt}. A word in braces is
 * filled in. Later releases may add prompts and placeholders, reword these, and stop using one.
 */
public enum BuiltInPrompt {
    /** Answers a blocked call. It has {@code {result}}. */
    REPEATED(Phrase.REPEATED),
    /** Answers a call that a person or the policy said no to. It has {@code {reason}}. */
    DENIED(Phrase.DENIED),
    /** Answers a call that the loop did not start. It has {@code {reason}}. */
    SKIPPED(Phrase.SKIPPED),
    /** Follows the part of a long result that is shown. It has {@code {shown}} and {@code {total}}. */
    CLIPPED(Phrase.CLIPPED),
    /** Answers a reply with nothing in it. */
    EMPTY_REPLY(Phrase.EMPTY_REPLY),
    /** Answers a call that was written as text, or that the provider could not read. */
    CALL_AS_TEXT(Phrase.CALL_AS_TEXT),
    /** Goes on after a reply that was cut off or declined. */
    CONTINUE(Phrase.CONTINUE),
    /** Describes the tool with which a plan is written. */
    PLAN_TOOL(Phrase.PLAN_TOOL),
    /** Asks for the first plan. It has {@code {tool}}. */
    PLAN(Phrase.PLAN),
    /** Answers a call that came before the plan. It has {@code {tool}}. */
    PLAN_MISSING(Phrase.PLAN_MISSING),
    /** Answers a plan. It can have {@code {plan}}. */
    PLAN_NOTED(Phrase.PLAN_NOTED),
    /** Asks for a revision after a failure. It has {@code {tool}} and {@code {plan}}. */
    REVISE_PLAN(Phrase.REVISE_PLAN),
    /** Follows each step of the hybrid strategy. It has {@code {tool}} and {@code {plan}}. */
    CHECK_PLAN(Phrase.CHECK_PLAN),
    /** Answers the revision at which the hybrid strategy gives planning up. It has {@code {tool}}. */
    PLAN_DROPPED(Phrase.PLAN_DROPPED),
    /** Asks for a critique, whose {@code sound} field decides. It has {@code {answer}}. */
    CRITIQUE(Phrase.CRITIQUE),
    /** Sends the model back to work after a critique. It has {@code {findings}}. */
    REWORK(Phrase.REWORK),
    /** The instructions for a summary. It has {@code {goal}}. */
    SUMMARIZE(Phrase.SUMMARIZE),
    /** Stands in for messages that left the request. It has {@code {recap}}. */
    COMPACTED(Phrase.COMPACTED),
    /** Follows that where there is a plan. It has {@code {plan}}. */
    COMPACTED_PLAN(Phrase.COMPACTED_PLAN),
    /** Follows the instructions of an agent with an answer type. It has {@code {schema}}. */
    ANSWER_FORM(Phrase.ANSWER_FORM),
    /** Answers an answer that is not of that type. It has {@code {problems}}. */
    INVALID_ANSWER(Phrase.INVALID_ANSWER),
    /** Follows the instructions under the text protocol. It has {@code {tools}}. */
    TEXT_FORMAT(Phrase.TEXT_FORMAT),
    /** Stands in for that where the agent has no tools. */
    TEXT_NO_TOOLS(Phrase.TEXT_NO_TOOLS),
    /** One tool of that list. It has {@code {tool}}, {@code {description}} and {@code {schema}}. */
    TEXT_TOOL(Phrase.TEXT_TOOL),
    /** Shows a call that was made natively under the text protocol. It has {@code {tool}} and {@code {input}}. */
    TEXT_CALL(Phrase.TEXT_CALL),
    /** Shows a result under the text protocol. It has {@code {tool}} and {@code {result}}, whose lines are quoted. */
    TEXT_RESULT(Phrase.TEXT_RESULT),
    /** Shows any other observation in the same way. */
    TEXT_ERROR(Phrase.TEXT_ERROR),
    /** Answers a reply that the text protocol cannot read. */
    TEXT_REMINDER(Phrase.TEXT_REMINDER),
    /** Leads the result of a call whose arguments a person changed. It has {@code {arguments}}. */
    EDITED(Phrase.EDITED),
    /** Answers a deferred call when the user writes before its result has come. It has {@code {result}}. */
    UNFINISHED(Phrase.UNFINISHED),
    /** Gives the result of such a call. It has {@code {call}} and {@code {result}}, whose lines are quoted. */
    LATE_RESULT(Phrase.LATE_RESULT),
    /** Gives its failure in the same way. */
    LATE_FAILURE(Phrase.LATE_FAILURE),
    /** Answers an answer that the caller's check sent back. It has {@code {complaint}}. */
    REJECTED_ANSWER(Phrase.REJECTED_ANSWER),
    /** Follows a text whose media have left the request. */
    MEDIA_REMOVED(Phrase.MEDIA_REMOVED),
    /** Follows a result that has too many media. It has {@code {shown}}. */
    MEDIA_CUT(Phrase.MEDIA_CUT),
    /** Describes the tool with which others are found. */
    SEARCH_TOOL(Phrase.SEARCH_TOOL),
    /** Answers a search. It has {@code {tools}}. */
    FOUND(Phrase.FOUND),
    /** Answers a search that found nothing. */
    NOTHING_FOUND(Phrase.NOTHING_FOUND);

    final Phrase phrase;

    BuiltInPrompt(Phrase phrase) {
        this.phrase = phrase;
    }

    /** Returns the wording that is used unless it is replaced. */
    public String text() {
        return phrase.text();
    }
}
