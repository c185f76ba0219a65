package workshop;

import org.springframework.data.jpa.repository.JpaRepository;

interface Parts extends JpaRepository<Part, Long> {}
