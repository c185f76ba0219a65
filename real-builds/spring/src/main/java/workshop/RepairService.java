package workshop;

import dev.tenon.annotation.Tool;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class RepairService {
    private final Bikes bikes;

    @Tool("Books a repair.")
    @Transactional
    public Reply<Repair> book(Booking booking) {
        Repair repair = new Repair();
        repair.setWork(booking.getWork());
        repair.setDue(booking.getDue());
        repair.setBike(bikes.findById(booking.getBikeId()).orElseThrow());
        repair.getBike().getRepairs().add(repair);
        bikes.flush();
        return Reply.ok(repair);
    }

    @Tool("Finds a bike.")
    public Bike bike(long id) {
        return bikes.findById(id).orElseThrow();
    }
}
