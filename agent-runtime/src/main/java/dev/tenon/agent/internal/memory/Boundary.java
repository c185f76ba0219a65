package dev.tenon.agent.internal.memory;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.log.Window;

/** Finds where a compaction cuts the window. An exchange stays or goes whole. */
final class Boundary {
    private Boundary() {}

    /** The index of the first message to keep, or zero if nothing would be gained. */
    static int keepFrom(RunState run, int keeps, long room, boolean overflowed) {
        Window window = run.window();
        int goal = window.sources().lastIndexOf(Window.Source.USER);
        int mustStay = overflowed ? -1 : callOfUnseenMedia(window, goal);
        int from = window.messages().size();
        int keptExchanges = 0;
        int exchanges = 0;
        long tokens = 0;
        for (int i = from - 1; i >= 0; i--) {
            Window.Source source = window.sources().get(i);
            tokens += Tokens.of(window.messages().get(i));
            if (source == Window.Source.MODEL) {
                exchanges++;
            }
            boolean mayGo = (exchanges > 0 || i < goal) && i != mustStay;
            boolean isTooMuch = exchanges > keeps || tokens > share(room, exchanges, overflowed);
            if (mayGo && isTooMuch) {
                break;
            }
            boolean leadsKeptMessages = source != Window.Source.TOOL && (exchanges > 0 || from == i + 1);
            if (source == Window.Source.MODEL || leadsKeptMessages) {
                from = i;
                keptExchanges = exchanges;
            }
        }
        boolean gains = keptExchanges < window.exchanges() || outweighsItsRecap(run, Math.min(from, goal));
        return gains ? from : 0;
    }

    /** The newest reply, if its results have media, or else -1. No recap can stand in for those. */
    private static int callOfUnseenMedia(Window window, int goal) {
        int newest = window.sources().lastIndexOf(Window.Source.MODEL);
        if (newest < goal || newest < 0) {
            return -1;
        }
        boolean hasMedia = window.messages().subList(newest, window.messages().size()).stream()
                .anyMatch(message -> !message.media().isEmpty());
        return hasMedia ? newest : -1;
    }

    /** Half the room leaves space to grow. The newest exchange, whose results are yet unseen, may take more. */
    private static long share(long room, int exchanges, boolean overflowed) {
        boolean isNewest = exchanges <= 1;
        return isNewest && !overflowed ? room - room / 4 : room / 2;
    }

    /** Whether the messages before this one, of earlier turns, are longer than what would stand in for them. */
    private static boolean outweighsItsRecap(RunState run, int end) {
        long tokens = 0;
        for (int i = 0; i < end; i++) {
            tokens += Tokens.of(run.window().messages().get(i));
        }
        return tokens > Tokens.of(run.memory().recap()) + Recap.BRIEF;
    }
}
