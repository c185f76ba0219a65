package dev.tenon.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** An HTTP/1.1 server on loopback that records requests, and answers as a test says: also late, wrongly or not at all. */
public final class LoopbackServer implements AutoCloseable {
    /** A request as it came. Header names are not case-sensitive, and the path includes any query. */
    public record Received(String path, Map<String, String> headers, String body) {
        public JsonNode json() {
            return HttpReply.parse(body);
        }
    }

    private final ServerSocket listener;
    private final Function<Received, HttpReply> handler;
    private final Thread acceptor = daemon(this::accept);
    private final Queue<Received> requests = new ConcurrentLinkedQueue<>();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final AtomicInteger connections = new AtomicInteger();
    private final AtomicReference<Throwable> handlerFailure = new AtomicReference<>();

    private LoopbackServer(Function<Received, HttpReply> handler) throws IOException {
        this.listener = new ServerSocket(0, 1024, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        this.handler = handler;
    }

    /** Starts a server. What the handler throws gives the client a 400, and is thrown again by {@link #close}. */
    public static LoopbackServer start(Function<Received, HttpReply> handler) throws IOException {
        LoopbackServer server = new LoopbackServer(handler);
        server.acceptor.start();
        return server;
    }

    /** Starts a server that gives these replies in order, and the last one from then on. */
    public static LoopbackServer replying(HttpReply... script) throws IOException {
        AtomicInteger next = new AtomicInteger();
        return start(request -> script[Math.min(next.getAndIncrement(), script.length - 1)]);
    }

    /** Returns the server's address, with no path. */
    public String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    public List<Received> requests() {
        return List.copyOf(requests);
    }

    /** Returns how many connections were ever accepted. */
    public int connections() {
        return connections.get();
    }

    /** Closes every connection without a word, as a server does with idle ones. */
    public void dropConnections() throws IOException {
        for (Socket socket : open) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        // The port takes connections until the thread that waits on it has woken.
        while (acceptor.isAlive()) {
            LockSupport.parkNanos(100_000);
        }
        dropConnections();
        if (handlerFailure.get() != null) {
            throw new AssertionError("The server's handler failed.", handlerFailure.get());
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "loopback-server");
        thread.setDaemon(true);
        return thread;
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = listener.accept();
                open.add(socket);
                connections.incrementAndGet();
                daemon(() -> serve(socket)).start();
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            socket.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            while (!listener.isClosed()) {
                Received request = read(in);
                if (socket.isClosed()) {
                    // A read that was blocked when another thread closed the socket can still return data.
                    return;
                }
                requests.add(request);
                answer(request).send(socket);
            }
        } catch (IOException | InterruptedException gone) {
            // One side hung up, which many tests intend.
        } finally {
            open.remove(socket);
        }
    }

    private HttpReply answer(Received request) {
        try {
            return handler.apply(request);
        } catch (RuntimeException | AssertionError e) {
            handlerFailure.compareAndSet(null, e);
            return HttpReply.of(400, "text/plain", e.toString());
        }
    }

    private static Received read(InputStream in) throws IOException {
        String path = line(in).split(" ", -1)[1];
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line = line(in); !line.isEmpty(); line = line(in)) {
            String[] header = line.split(":", 2);
            headers.put(header[0], header[1].strip());
        }
        byte[] body = in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0")));
        return new Received(path, headers, new String(body, UTF_8));
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                throw new java.io.EOFException();
            }
            line.append((char) c);
        }
        return line.toString().strip();
    }
}
