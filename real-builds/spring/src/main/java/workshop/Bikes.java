package workshop;

import org.springframework.data.jpa.repository.JpaRepository;

interface Bikes extends JpaRepository<Bike, Long> {}
