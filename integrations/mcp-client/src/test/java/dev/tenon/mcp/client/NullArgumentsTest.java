package dev.tenon.mcp.client;

import static dev.tenon.mcp.client.LoopbackServer.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NullArgumentsTest {
    /** S stands for a string, and O for an object with an optional string x. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'properties':{'a':S,'b':S}} | {'a':null,'b':'null'} | {'b':'null'}
            {'properties':{'a':S},'required':['a']} | {'a':null} | {'a':null}
            {'properties':{'a':{'type':['string','null']},'b':{},'c':true}} | {'a':null,'b':null,'c':null,'d':null} | {'a':null,'b':null,'c':null,'d':null}
            {'properties':{'a':{'type':'string','nullable':true},'b':{'enum':[1,null]}}} | {'a':null,'b':null} | {'a':null,'b':null}
            {'properties':{'a':{'enum':[1]},'b':{'const':1},'c':{'not':{'type':'null'}}}} | {'a':null,'b':null,'c':null} | {}
            {'properties':{'a':{'type':['string','null'],'enum':['x']}}} | {'a':null} | {}
            {'properties':{'a':{'anyOf':[S,{'type':'null'}]},'b':{'oneOf':[S,O]}}} | {'a':null,'b':null} | {'a':null}
            {'properties':{'a':{'anyOf':[O,{'type':'null'}]}}} | {'a':{'x':null}} | {'a':{}}
            {'allOf':[{'properties':{'x':{'title':'X'}}},O]} | {'x':null} | {}
            {'properties':{'a':{'items':{'items':O}}}} | {'a':[[{'x':null},null]]} | {'a':[[{},null]]}
            {'properties':{'a':{'prefixItems':[{},O]},'b':{'items':[O]}}} | {'a':[{'x':null},{'x':null}],'b':[{'x':null}]} | {'a':[{'x':null},{}],'b':[{}]}
            {'properties':{'a':{'additionalProperties':O},'b':{'patternProperties':{'^k':O}}}} | {'a':{'k':{'x':null}},'b':{'k':{'x':null}}} | {'a':{'k':{}},'b':{'k':{}}}
            {'properties':{'a':{'type':'object'}}} | {'a':{'k':null}} | {'a':{'k':null}}
            {'properties':{'a':O,'b':{'$ref':'#/properties/a'}}} | {'a':null,'b':{'x':null}} | {'b':{}}
            {'properties':{'a':{'$ref':'#/definitions/a%20~1b'}},'definitions':{'a /b':O}} | {'a':{'x':null}} | {'a':{}}
            {'properties':{'a':{'$ref':'#/$defs/n'}},'$defs':{'n':{'type':['null','string']}}} | {'a':null} | {'a':null}
            {'properties':{'a':{'$ref':'#n'}},'$defs':{'n':{'$anchor':'n','type':'string'}}} | {'a':null} | {}
            {'properties':{'a':{'$ref':'#n'}},'definitions':{'n':{'$id':'#n','type':'string'}}} | {'a':null} | {}
            {'properties':{'next':{'$ref':'#'},'x':S}} | {'next':{'next':{'next':null,'x':null}}} | {'next':{'next':{}}}
            {'properties':{'a':{'$ref':'#/properties/a'},'b':{'$ref':'#/gone'}}} | {'a':null,'b':null} | {'a':null,'b':null}
            {'oneOf':[{'properties':{'a':S},'required':['a']},{'properties':{'b':S},'required':['b']}]} | {'a':'1','b':null} | {'a':'1'}
            {'oneOf':[{'properties':{'k':{'const':1},'x':{}}},{'properties':{'k':{'const':2},'x':S}}]} | {'k':2,'x':null} | {'k':2}
            {'oneOf':[{'properties':{'k':{'const':1},'x':{}}},{'properties':{'k':{'const':2},'x':S}}]} | {'k':1,'x':null} | {'k':1,'x':null}
            {'if':{'required':['k']},'then':O} | {'k':1,'x':null} | {'k':1}
            {'properties':{'x':S}} | {'a':1.50,'b':100.0,'x':null} | {'a':1.50,'b':100.0}
            """)
    void dropsOnlyTheNullsThatAServerWouldRefuse(String schema, String sent, String received) {
        String whole = schema.replaceAll("\\bO\\b", "{'type':'object','properties':{'x':S}}")
                .replaceAll("\\bS\\b", "{'type':'string'}");
        try (LoopbackServer server = new LoopbackServer()) {
            server.tools = "[{'name':'t','inputSchema':" + whole + "}]";
            try (McpToolbox tools = server.client().connect()) {
                assertThat(tools.call("t", json(sent)).text()).isEqualTo(json(received));
            }
        }
    }
}
