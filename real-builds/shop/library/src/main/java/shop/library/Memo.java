package shop.library;

import jakarta.validation.constraints.NotBlank;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record Memo(String text, @Nullable String tag, List<@Nullable Integer> scores, List<@NotBlank String> readers) {}
