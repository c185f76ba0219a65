package dev.tenon.examples.boot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.mcp.server.McpCall;
import dev.tenon.mcp.server.McpToolServer;
import dev.tenon.tool.Toolbox;
import jakarta.servlet.http.HttpServlet;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Serves the orders to MCP clients, behind the service's own sign-in. */
@Configuration(proxyBeanMethods = false)
class McpEndpoint {
    private static final String PATH = "/mcp";

    @Bean
    ServletRegistrationBean<HttpServlet> mcp(Orders orders, @Value("${shop.mcp-key}") String key) {
        // No agent stands between the client and these tools, so its approval policy does not guard them.
        Toolbox tools = OrdersToolbox.of(orders)
                .withSpecs(spec -> spec.toBuilder().approval(!spec.readOnly()).build());
        McpToolServer server = McpToolServer.builder("shop", "1.0", tools)
                .context((call, context) ->
                        context.value(Orders.TENANT, callerOf(call).tenant()))
                .askUserForApproval(key.getBytes(UTF_8))
                .build();
        return new ServletRegistrationBean<>(server.servlet(), PATH);
    }

    @Bean
    FilterRegistrationBean<SignIn> signIn() {
        FilterRegistrationBean<SignIn> registration = new FilterRegistrationBean<>(new SignIn());
        registration.addUrlPatterns(PATH);
        return registration;
    }

    private static Caller callerOf(McpCall call) {
        return (Caller) call.request().orElseThrow().getUserPrincipal();
    }
}
