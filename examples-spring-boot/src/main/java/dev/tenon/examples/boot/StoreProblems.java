package dev.tenon.examples.boot;

import dev.tenon.store.RunStoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Gives each refusal of the store its HTTP status. What the database said goes only to the log. */
@RestControllerAdvice
class StoreProblems {
    private static final Logger LOG = LoggerFactory.getLogger(StoreProblems.class);

    @ExceptionHandler
    ProblemDetail handle(RunStoreException e) {
        return describe(e);
    }

    static ProblemDetail describe(RunStoreException e) {
        ProblemDetail problem = switch (e.kind()) {
            case BUSY -> problem(409, "Another request is working on this conversation. Let it finish.");
            case STALE -> problem(409, "The conversation changed meanwhile. Read it, then try again.");
            case EXISTS -> problem(409, "The conversation exists. Post to its /messages, or choose another name.");
            case UNAVAILABLE -> problem(503, "The database failed. Read the conversation later, and resume it.");
            case DAMAGED, NEWER_FORMAT -> problem(500, "The conversation cannot be opened. The server's log says why.");
        };
        problem.setTitle(e.kind().name());
        if (problem.getStatus() >= 500) {
            LOG.error("The store failed.", e);
        }
        return problem;
    }

    private static ProblemDetail problem(int status, String detail) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.valueOf(status), detail);
    }
}
