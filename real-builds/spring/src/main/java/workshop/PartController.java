package workshop;

import dev.tenon.annotation.Tool;
import jakarta.validation.Valid;
import lombok.RequiredArgsConstructor;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.web.PageableDefault;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class PartController {
    private final Parts parts;

    @Tool("Adds a part.")
    @PostMapping("/parts")
    public ResponseEntity<Part> addPart(@Valid @RequestBody Part part) {
        return ResponseEntity.status(HttpStatus.CREATED).body(parts.save(part));
    }

    @Tool("Lists the parts.")
    @GetMapping("/parts")
    public Page<Part> parts(@PageableDefault(size = 2, sort = "id") Pageable pageable) {
        return parts.findAll(pageable);
    }

    @Tool("Lists the parts that run low.")
    @GetMapping("/parts/low")
    @SuppressWarnings("rawtypes")
    public Reply lowParts(@RequestParam(defaultValue = "2") int below) {
        return Reply.ok(
                parts.findAll().stream().filter(part -> part.getStock() < below).toList());
    }
}
