package dev.tenon.tool.dispatch;

import java.net.IDN;
import java.net.URI;
import java.util.regex.Pattern;

/** Tells an email address as Hibernate Validator does. Its length is checked first, and no match here backtracks. */
final class EmailAddresses {
    private static final int MAX_MAILBOX = 64;
    private static final int MAX_HOST = 255;

    private static final String PLAIN = "\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{ffff}";
    private static final String QUOTED = "\"(?:[-" + PLAIN + " .,:;@()<>\\[\\]]|\\\\[\\\\\"])++\"";
    private static final Pattern MAILBOX = dotted("[-" + PLAIN + "]++|" + QUOTED);
    private static final Pattern HOST = dotted("(?!-)[-" + PLAIN + "]++(?<!-)");
    private static final Pattern IP_4 = Pattern.compile("\\[\\d{1,3}(?:\\.\\d{1,3}){3}]");
    private static final String IP_6 = "[IPv6:";

    private EmailAddresses() {}

    private static Pattern dotted(String word) {
        return Pattern.compile("(?:" + word + ")(?:\\.(?:" + word + "))*+");
    }

    static boolean isValid(String text) {
        int at = text.lastIndexOf('@');
        if (at < 0 || at > MAX_MAILBOX || text.length() - at - 1 > MAX_HOST) {
            return false;
        }
        return MAILBOX.matcher(text.substring(0, at)).matches() && isHost(text.substring(at + 1));
    }

    private static boolean isHost(String host) {
        try {
            if (host.regionMatches(true, 0, IP_6, 0, IP_6.length())) {
                return host.endsWith("]")
                        && URI.create("//[" + host.substring(IP_6.length())).getHost() != null;
            }
            // The conversion refuses a label that is too long, or that no name may hold.
            return IP_4.matcher(host).matches()
                    || (HOST.matcher(host).matches() && IDN.toASCII(host).length() <= MAX_HOST);
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
