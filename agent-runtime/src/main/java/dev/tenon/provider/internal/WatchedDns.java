package dev.tenon.provider.internal;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import okhttp3.Dns;
import org.jspecify.annotations.Nullable;

/** Looks names up on another thread, because nothing can cut a look-up short, and the caller must be free to leave. */
record WatchedDns(Dns dns) implements Dns {
    @Override
    public List<InetAddress> lookup(String host) throws UnknownHostException {
        Attempt attempt = Attempt.current();
        if (attempt == null) {
            return dns.lookup(host);
        }
        FutureTask<List<InetAddress>> lookup = new FutureTask<>(() -> dns.lookup(host));
        Attempt.startDaemon("tenon-dns", lookup);
        while (attempt.ended() == null) {
            try {
                return lookup.get(Attempt.TICK_NANOS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException notYet) {
                // Look at the limits again.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException e) {
                UnknownHostException unknown = new UnknownHostException("unknown host " + host);
                unknown.initCause(e.getCause());
                throw unknown;
            }
        }
        throw new UnknownHostException("gave up looking for " + host);
    }

    // Written out, since a record's own take tens of milliseconds to link on first use.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WatchedDns that && dns.equals(that.dns);
    }

    @Override
    public int hashCode() {
        return dns.hashCode();
    }
}
