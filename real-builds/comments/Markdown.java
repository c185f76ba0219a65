package comments;

import dev.tenon.annotation.Tool;

public class Markdown {
    static final int MOST = 3;

    /// Reviews up to {@value #MOST} methods:
    ///
    /// - short ones
    ///   - and `List<String>`
    /// * long ones
    ///
    /// ```java
    /// @Override
    /// void run() { /* {@value #MOST} */ }
    /// ```
    ///
    /// @param code one of
    ///     - a method
    ///     - a class
    @Tool
    static void review(String code) {}

    public static void main(String[] arguments) {
        var spec = MarkdownToolbox.of().specs().get(0);
        System.out.println(spec.description());
        System.out.println(spec.schema());
    }
}
