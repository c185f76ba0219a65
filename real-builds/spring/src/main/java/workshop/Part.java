package workshop;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import jakarta.validation.constraints.Size;
import lombok.Data;

@Entity
@Data
@JsonPropertyOrder({"id", "version", "name", "stock"})
public class Part {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private Long id;

    @Version
    private Integer version;

    @Size(max = 20)
    @Schema(description = "The name on the shelf.")
    private String name;

    @Schema(requiredMode = Schema.RequiredMode.NOT_REQUIRED)
    private int stock = 1;
}
