package workshop;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Date;
import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Booking {
    long bikeId;

    @JsonFormat(pattern = "yyyy-MM-dd HH:mm", timezone = "UTC")
    Date due;

    @Builder.Default
    @Schema(description = "What is to be done.", requiredMode = Schema.RequiredMode.NOT_REQUIRED)
    String work = "inspection";
}
