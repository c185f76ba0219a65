package comments;

import dev.tenon.annotation.Tool;

public class Html {
    /**
     * Finds a men&uuml; by its name,
     * which may span lines.
     * <!-- Not for the model. -->
     * It never fails.
     *
     * <pre>
     * if (hungry) {
     *     find("lunch");
     *
     * }
     * </pre>
     * <table>
     *   <tr><th>Size</th><th>Price</th></tr>
     *   <tr><td>S</td><td>4 &euro;</td></tr>
     * </table>
     *
     * @param name the name,
     *     in any case
     */
    @Tool
    static void find(String name) {}

    public static void main(String[] arguments) {
        var spec = HtmlToolbox.of().specs().get(0);
        var out = new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8);
        out.println(spec.description());
        out.println(spec.schema());
    }
}
