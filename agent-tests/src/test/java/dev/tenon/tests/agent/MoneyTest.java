package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Prices;
import dev.tenon.model.Usage;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Toolbox;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoneyTest {
    private static final Prices PRICES = Prices.builder()
            .perMillionTokens("large", 10, 100, 1, 12.5)
            .perMillionTokens("small", 1, 10)
            .build();

    private final Office office = new Office();

    /** Each of its steps has 90 tokens in and 10 out. */
    private static Model named(String name, Model model) {
        return new Model() {
            @Override
            public ModelReply complete(ModelRequest request) {
                return model.complete(request);
            }

            @Override
            public String name() {
                return name;
            }
        };
    }

    private static Model down() {
        return request -> {
            throw new ModelException(ModelException.Kind.SERVER, "Down.");
        };
    }

    private static Model threeNotes() {
        return Office.doing(Office.noting("a", "1"), Office.noting("b", "2"), Office.noting("c", "3"));
    }

    @Test
    void cachedTokensHaveTheirOwnPriceOrElseThatOfInput() {
        Usage usage = Usage.of(1_000_000, 1000).withCache(600_000, 100_000);

        assertThat(PRICES.cost("large", usage)).isEqualByComparingTo("4.95");
        assertThat(PRICES.cost("small", usage)).isEqualByComparingTo("1.01");
    }

    @Test
    void aRunsCostHasItsChildrenAndTheModelThatReallyAnswered() {
        Agent child = office.agent(named("large", down()).withFallback(named("small", threeNotes())))
                .build();
        Run run = Agent.builder()
                .model(named("large", Office.doing(Office.handing("h", "help"))))
                .tools(child.asTool("help", "Helps."))
                .build()
                .run("Go.");

        assertThat(run.cost(PRICES)).isEqualByComparingTo("0.00456");
        assertThatThrownBy(() -> run.cost(
                        Prices.builder().perMillionTokens("large", 1, 1).build()))
                .hasMessageContaining("\"small\" has no price");
    }

    @Test
    void theLimitStopsATurnAndResumingRenewsIt() {
        Agent agent = office.agent(named("large", threeNotes()))
                .maxMoney(new BigDecimal("0.003"), PRICES)
                .store(RunStore.inMemory())
                .build();

        Run first = agent.run("Go.", RunOptions.builder().id("r").yieldAfter(2).build());
        Run stopped = agent.resume(agent.find(first.id()).orElseThrow());

        assertThat(stopped.outcome()).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.COST));
        assertThat(office.ran).containsExactly("note 1", "note 2");
        assertThat(agent.resume(stopped).answer()).isPresent();
    }

    @Test
    void aChildSpendsItsParentsMoneyAndGoesOnWhereItWas() {
        Toolbox child = office.agent(named("large", threeNotes())).build().asTool("help", "Helps.");
        Agent agent = Agent.builder()
                .model(named("small", Office.doing(Office.handing("h", "help"))))
                .tools(child)
                .maxMoney(new BigDecimal("0.004"), PRICES)
                .build();

        Run stopped = agent.run("Go.");

        assertThat(stopped.outcome()).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.COST));
        assertThat(agent.resume(stopped).answer()).isPresent();
        assertThat(office.ran).containsExactly("note 1", "note 2", "note 3");
    }

    @Test
    void aFallbackWithNoPriceIsRefusedBeforeItIsNeeded() {
        Model priced = named("large", down()).withFallback(named("small", down()));
        Model unpriced = named("other", down());

        for (Model model : List.of(
                priced.withFallback(unpriced),
                named("large", down()).withFallback(unpriced).withFallback(priced),
                named("large", down()).withFallback(priced.withFallback(unpriced)))) {
            assertThatThrownBy(office.agent(model).maxMoney(BigDecimal.ONE, PRICES)::build)
                    .hasMessageContaining("maxMoney is set, and the model \"other\" has no price");
        }
    }

    private static Model hidingAnUnpricedFallback() {
        return named("large", named("large", down()).withFallback(named("other", threeNotes())));
    }

    @Test
    void noCallOfAChildsFallbackWithNoPriceRuns() {
        Agent child = office.agent(hidingAnUnpricedFallback()).build();
        Run run = Agent.builder()
                .model(named("small", Office.doing(Office.handing("h", "help"))))
                .tools(child.asTool("help", "Helps."))
                .maxMoney(BigDecimal.ONE, PRICES)
                .build()
                .run("Go.");

        assertThat(run.outcome()).isInstanceOf(Outcome.Failed.class);
        assertThat(office.ran).isEmpty();
    }

    @Test
    void aModelWithNoPriceIsNeverFree() {
        Toolbox child = office.agent(named("other", threeNotes())).build().asTool("help", "Helps.");
        Agent.Builder limited = office.agent(hidingAnUnpricedFallback()).maxMoney(BigDecimal.ONE, PRICES);

        assertThat(limited.build().run("Go.").outcome())
                .isInstanceOfSatisfying(
                        Outcome.Failed.class,
                        failed -> assertThat(failed.cause()).hasMessageContaining("\"other\" has no price"));
        assertThat(office.ran).isEmpty();
        assertThatThrownBy(limited.tools(child)::build)
                .hasMessageContaining("maxMoney is set, and the model \"other\" has no price");
    }
}
