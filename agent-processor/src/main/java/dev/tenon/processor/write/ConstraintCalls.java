package dev.tenon.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.model.Constraint;
import java.util.List;

/** Writes the calls that add constraints to a codec. */
final class ConstraintCalls {
    private ConstraintCalls() {}

    static CodeBlock of(List<Constraint> constraints) {
        return constraints.stream()
                .map(Constraint::plain)
                .map(ConstraintCalls::constraint)
                .collect(CodeBlock.joining(""));
    }

    private static CodeBlock constraint(Constraint constraint) {
        if (constraint instanceof Constraint.Bound bound) {
            String method = bound.lower() ? "min" : "max";
            boolean plain = bound.inclusive()
                    && bound.limit().scale() == 0
                    && bound.limit().toBigInteger().bitLength() < Integer.SIZE;
            return plain
                    ? CodeBlock.of(".$L($L)", method, bound.limit().toString())
                    : CodeBlock.of(".$L($S, $L)", method, bound.limit().toString(), bound.inclusive());
        } else if (constraint instanceof Constraint.Digits digits) {
            return CodeBlock.of(".digits($L, $L)", digits.whole(), digits.fraction());
        } else if (constraint instanceof Constraint.Size size) {
            return CodeBlock.of(".size($L, $L)", size.min(), size.max());
        } else if (constraint instanceof Constraint.Matches matches) {
            return CodeBlock.of(".pattern($L, $L)", Literals.string(matches.regex()), matches.flags());
        } else if (constraint instanceof Constraint.Exactly exactly) {
            return CodeBlock.of(".exactly($L)", exactly.value());
        } else if (constraint instanceof Constraint.When when) {
            return CodeBlock.of(".$L($L)", when.past() ? "past" : "future", when.orPresent());
        }
        return CodeBlock.of(constraint instanceof Constraint.Email ? ".email()" : ".notBlank()");
    }
}
