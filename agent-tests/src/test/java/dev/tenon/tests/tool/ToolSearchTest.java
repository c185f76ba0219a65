package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolSearchTest {
    private static final ToolSearch SEARCH = ToolSearch.of(List.of(
            tool("refundCardPayment", "Pays money back.", "{}"),
            tool("parseHTTPReply", "Reads what a server sent.", "{}"),
            tool(
                    "list_cities",
                    "Names places.",
                    "{\"properties\":{\"description\":{\"enum\":[\"coastal\"]},\"altitude\":{\"description\":\"In metres.\"}}}"),
            tool("calculator", "Does sums.", "{}"),
            tool("tianqi", "查询城市的天气预报", "{}"),
            tool("tuikuan", "退还订单的款项", "{}")));

    private static ToolSpec tool(String name, String description, String schema) {
        return ToolSpec.builder(name, description, schema).build();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hi, could you please help me with refunding two cards? | refundCardPayment
            http replies                                           | parseHTTPReply
            a city                                                 | list_cities
            coastal                                                | list_cities
            altitudes                                              | list_cities
            metre                                                  | list_cities
            calculating                                            | calculator
            明天北京天气怎么样                                     | tianqi
            """)
    void theFittingToolComesFirst(String query, String tool) {
        assertThat(SEARCH.find(query, 1)).extracting(ToolSpec::name).containsExactly(tool);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            cancelled,  cancel_order, true
            cancelling, cancel_order, true
            canceled,   cancel_order, true
            controlled, control_fan,  true
            installed,  install_app,  true
            id,         list_ids,     true
            VMs,        start_vm,     true
            gases,      gas_price,    true
            filled,     read_file,    false
            ios,        disk_io,      false
            """)
    void theFormsOfAWordFindEachOther(String query, String name, boolean isFound) {
        assertThat(ToolSearch.of(List.of(tool(name, "Works.", "{}"))).find(query, 1))
                .hasSize(isFound ? 1 : 0);
    }

    @Test
    void commonWordsAndTheSchemasOwnFindNothingAndARepeatCountsOnce() {
        assertThat(SEARCH.find("Could you please tell me what the properties are?", 5))
                .isEmpty();
        assertThat(SEARCH.find("", 5)).isEmpty();
        assertThat(SEARCH.find("sums sums sums sums refund card", 5)).isEqualTo(SEARCH.find("sums refund card", 5));
    }

    @Test
    void theRightToolIsAmongTheFirstFiveForNineRequestsInTen() throws IOException {
        ToolSearch search = ToolSearch.of(Outside.records("catalogue/tools.jsonl").stream()
                .map(each -> tool(
                        each.get("name").asText(),
                        each.get("description").asText(),
                        each.get("schema").toString()))
                .toList());
        List<JsonNode> requests = Outside.records("catalogue/requests.jsonl");
        long hits = requests.stream()
                .filter(request -> search.find(request.get("text").asText(), 5).stream()
                        .anyMatch(
                                found -> found.name().equals(request.get("tool").asText())))
                .count();

        assertThat(hits / (double) requests.size()).isGreaterThanOrEqualTo(0.9);
    }
}
