package dev.tenon.examples.boot;

import dev.tenon.annotation.Tool;

/** Lets the model ask the user. There is no work to start: the client sees the call that waits, and posts the answer. */
public class Questions {
    static final String TOOL = "ask_user";

    @Tool(name = TOOL, value = "Asks the user for something that you need, and gives the answer.", deferred = true)
    public String askUser(String question) {
        return "The user has been asked.";
    }
}
