package dev.tenon.processor.read.beans;

import dev.tenon.processor.model.Definition;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.TypeFacts;
import org.jspecify.annotations.Nullable;

/** Reads a record or bean: what can be set if models send it, and what can be got if tools return it. */
public final class StructReader {
    private StructReader() {}

    /** Returns null after reporting why the class cannot travel. With a tag, it is a case of a union. */
    public static @Nullable Definition read(TypeFacts facts, Lens lens, @Nullable Tag tag) {
        Bean bean = new Bean(facts, lens, tag);
        bean.warn();
        return facts.input ? new SentBean(bean).read() : new ReturnedBean(bean).read();
    }
}
