package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.common.McpTransportContext;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An HTTP request whose body has been read, to choose its revision. The SDK's servlet then reads it again. */
final class ReadRequest extends HttpServletRequestWrapper {
    private final byte[] body;
    private final Map<String, Object> message;
    private final Cancellation cancellation = new Cancellation();

    ReadRequest(HttpServletRequest request, byte[] body) {
        super(request);
        Optional<Map<String, Object>> object = Wire.object(new String(body, UTF_8));
        // The SDK words the refusal of a body that is no message. It gets an empty one, since it fails on JSON's null.
        this.body = object.isPresent() ? body : new byte[0];
        this.message = object.orElse(Map.of());
    }

    /** For the SDK's servlets, which only ever get requests of this class. */
    static McpTransportContext contextOf(HttpServletRequest request) {
        ReadRequest read = (ReadRequest) request;
        return Arrival.overHttp((HttpServletRequest) read.getRequest(), read.cancellation);
    }

    /** Returns a field of the JSON-RPC message. */
    @Nullable
    Object field(String name) {
        return message.get(name);
    }

    Cancellation cancellation() {
        return cancellation;
    }

    /** The SDK's servlets check the path, which here is the container's to choose. */
    @Override
    public String getRequestURI() {
        return McpHttpEndpoint.PATH;
    }

    @Override
    public ServletInputStream getInputStream() {
        ByteArrayInputStream in = new ByteArrayInputStream(body);
        return new ServletInputStream() {
            @Override
            public int read() {
                return in.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return in.read(buffer, offset, length);
            }

            @Override
            public boolean isFinished() {
                return in.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("The body has been read already.");
            }
        };
    }
}
