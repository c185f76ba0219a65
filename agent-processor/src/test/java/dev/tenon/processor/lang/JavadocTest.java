package dev.tenon.processor.lang;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a line end. The suite 34-builds-comments has comments go through real compilers. */
class JavadocTest {
    private static String description(String comment, boolean isMarkdown) {
        return Javadoc.parse(comment.replace('¶', '\n'), isMarkdown, new Javadoc("- old\n  - text", Map.of()))
                .description()
                .replace('\n', '¶');
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "=>", textBlock = """
            Gr&ouml;&szlig;e &mdash; 5&nbsp;&euro; &Omega;&commat;  => Größe — 5 € Ω@
            &#128512; &#X1F600; &#150;                              => 😀 😀 –
            &amp;uuml; &lt;b&gt; R&D; &#0; &#xD800; &#9999999;      => &uuml; <b> R&D; &#0; &#xD800; &#9999999;
            a <!-- {@code secret} --> b                             => a b
            a¶ <!-- x¶ @todo y -->¶ b                               => a b
            a {@code <!-- x --> &uuml; <pre>} b <!-- c              => a <!-- x --> &uuml; <pre> b <!-- c
            a¶ <pre class="x">¶ b {¶   c &lt; d¶¶ }¶ </pre>¶ e      => a¶¶b {¶  c < d¶¶}¶¶e
            a¶ <pre>{@code¶   List<B> b;¶     c¶ }</pre>            => a¶¶List<B> b;¶  c
            a¶ <pre>¶ @Override¶ b¶ </pre>¶ @see c                  => a¶¶@Override¶b
            a¶ {@snippet lang=java :¶   b¶     c¶ }¶ d              => a¶¶b¶  c¶¶d
            a<table border="1"><caption>T</caption>¶ <tr>¶ <th>b</th>¶ <th>c¶ <tr><td>1<td>2</table>d => a¶¶T¶b | c¶1 | 2¶¶d
            <dl><dt>a</dt><dd>b</dd><dt>c<dd>d</dl>                 => a¶  b¶c¶  d
            <span class="a>b">10<sup>3</sup></span> <img alt="m" src="m.png"> => 10^3 m
            FROM <table> gives List<Span>, Map<U, V> or a <b and c> d => FROM <table> gives List<Span>, Map<U, V> or a <b and c> d
            a<p>b<br>c<ul><li>d<li><a href="x">e</a></ul>           => a¶¶b¶c¶- d¶- e
            {@link A#b(int, int) <i>c</i>} and {@link A#b}          => c and A.b
            a<p>{@inheritDoc}                                       => a¶¶- old¶  - text
            <!-- nothing -->                                        => - old¶  - text
            """)
    void htmlBecomesPlainText(String comment, String text) {
        assertThat(description(comment, false)).isEqualTo(text);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "=>", textBlock = """
            a:¶¶- b¶  1. c¶- **d**¶@return e                     => a:¶¶- b¶  1. c¶- **d**
            a¶```java¶@Override¶{@code &lt;}¶```¶b¶@see c        => a¶```java¶@Override¶{@code &lt;}¶```¶b
            ````¶```¶@A¶````¶@see c                              => ````¶```¶@A¶````
            - ~~~¶  @A¶  ~~~¶@see c                              => - ~~~¶  @A¶  ~~~
            a¶¶    @Override¶    b &lt;¶¶@see c                  => a¶¶    @Override¶    b &lt;
            - a¶¶    b &lt; {@code c}                            => - a¶¶    b < c
            `{@code <!-- a -->} &lt;` and ``b ` &lt;`` &uuml;    => `{@code <!-- a -->} &lt;` and ``b ` &lt;`` ü
            a ` b¶@see c ` d                                     => a ` b
            a¶<!-- `b`¶@c -->¶{@link D#e} [f](g)                 => a¶D.e [f](g)
            | a | b |¶|---|---|¶| 1 | 2 |                        => | a | b |¶|---|---|¶| 1 | 2 |
            a¶¶{@inheritDoc}                                     => a¶¶- old¶  - text
            """)
    void markdownStaysMarkdown(String comment, String text) {
        assertThat(description(comment, true)).isEqualTo(text);
    }

    @Test
    void markdownLosesOnlyTheMarginThatAllItsLinesShare() {
        assertThat(Markdown.withoutMargin(" a  \n\n   - b\n")).isEqualTo("a  \n\n  - b\n");
    }

    @Test
    void aForgottenEndTagDoesNotSwallowAParameter() {
        Javadoc javadoc = Javadoc.parse(" a <pre>b\n @param c d <pre>e</pre>", false, Javadoc.NONE);

        assertThat(javadoc).isEqualTo(new Javadoc("a\n\nb", Map.of("c", "d\n\ne")));
    }

    @Test
    void longStretchesOfCodeDoNotOverflowTheStack() {
        String code = "x = 1;\n".repeat(5000) + "x";

        assertThat(description("<pre>" + code + "</pre>", false)).hasSameSizeAs(code);
        assertThat(description("`" + code + "`", true)).hasSize(code.length() + 2);
    }
}
