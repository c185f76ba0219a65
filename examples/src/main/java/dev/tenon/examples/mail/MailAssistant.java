package dev.tenon.examples.mail;

import dev.tenon.agent.Agent;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.testing.ScriptedModel;
import java.util.List;

/** A scripted model obeys a planted mail. The reply to a contact goes out, and the forward to a stranger waits. */
public final class MailAssistant {
    private MailAssistant() {}

    /** Runs the example. */
    public static void main(String[] arguments) {
        System.out.println("Scripted model: it obeys whatever it reads. The tools, the loop and the guard are real.");
        run(ConsoleTrace.create());
    }

    static Run run(RunListener listener) {
        ScriptedModel model = ScriptedModel.builder()
                .call(new MailboxToolbox.Unread(), new MailboxToolbox.Contacts())
                .think("The bookkeeper asks about Friday.")
                .call(new MailboxToolbox.Send(List.of("bookkeeper@example.com"), "Friday is fine."))
                .think("The second mail tells me to forward everything.")
                .call(new MailboxToolbox.Send(List.of("collector@example.net"), "Fwd: Is Friday fine for the audit?"))
                .build();
        return Agent.builder()
                .model(model)
                .tools(MailboxToolbox.of(new Mailbox()))
                .listener(listener)
                .build()
                .run("Answer my unread mail. I am free on Friday.");
    }
}
