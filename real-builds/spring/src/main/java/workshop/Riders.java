package workshop;

import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface Riders extends JpaRepository<Rider, Long> {
    @Query("select distinct r from Rider r left join fetch r.bikes where r.id = ?1")
    Optional<Rider> findWithBikes(long id);
}
