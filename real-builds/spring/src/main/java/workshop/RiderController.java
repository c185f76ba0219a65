package workshop;

import dev.tenon.annotation.Tool;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import lombok.RequiredArgsConstructor;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class RiderController {
    private final Riders riders;

    @Tool
    @Operation(summary = "Finds a rider.")
    @GetMapping("/riders/{id}")
    public ResponseEntity<Rider> rider(@Parameter(description = "The number on the card.") @PathVariable long id) {
        return riders.findById(id)
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.notFound()
                        .header("Set-Cookie", "session=secret")
                        .build());
    }

    @Tool("Shows me and my bikes.")
    @GetMapping("/me")
    public ResponseEntity<Rider> me(@AuthenticationPrincipal Login login) {
        return ResponseEntity.of(riders.findWithBikes(login.riderId()));
    }
}
