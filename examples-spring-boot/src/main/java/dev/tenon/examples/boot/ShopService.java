package dev.tenon.examples.boot;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.jdbc.JdbcRunStore;
import dev.tenon.model.Model;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.store.RunStore;
import java.time.Duration;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.util.StringUtils;

/** Starts the service, and builds the one agent that serves every request. */
@SpringBootApplication(proxyBeanMethods = false)
public class ShopService {
    private static final Logger LOG = LoggerFactory.getLogger(ShopService.class);
    private static final int EUROS_WITHOUT_APPROVAL = 100;

    public static void main(String[] arguments) {
        SpringApplication.run(ShopService.class, arguments);
    }

    /** {@code orders} is Spring's proxy, so each tool call is a transaction. */
    @Bean
    Agent agent(Model model, Orders orders, Pickups pickups, RunStore store) {
        return Agent.builder()
                .model(model)
                .tools(OrdersToolbox.of(orders), PickupsToolbox.of(pickups), QuestionsToolbox.of(new Questions()))
                .instructions("You help a shop's staff with orders, refunds and returns. Be brief.")
                .approvalPolicy((call, context) -> call.as(OrdersToolbox.Refund.class)
                                .filter(refund -> refund.euros() > EUROS_WITHOUT_APPROVAL)
                                .isPresent()
                        ? ApprovalPolicy.Decision.ask()
                        : ApprovalPolicy.Decision.run())
                .store(store)
                .maxTime(Duration.ofMinutes(2))
                .build();
    }

    @Bean
    RunStore store(DataSource dataSource) {
        return JdbcRunStore.builder(dataSource).createTables(true).build();
    }

    @Bean
    Model model(@Value("${shop.model}") String name) {
        if (Stream.of("OPENAI_API_KEY", "OPENAI_BASE_URL").map(System::getenv).anyMatch(StringUtils::hasText)) {
            LOG.info("Live model: {}", name);
            // Not every compatible server has Responses, and OpenAI's own models need it for tools.
            boolean compatible = StringUtils.hasText(System.getenv("OPENAI_BASE_URL"));
            ModelBuilder client = compatible ? OpenAi.chat(name) : OpenAi.responses(name);
            return client.stream(true).build();
        }
        LOG.info("Scripted model. Set OPENAI_API_KEY or OPENAI_BASE_URL for a live one.");
        return new ShopScript();
    }
}
