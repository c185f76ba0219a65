CREATE TABLE IF NOT EXISTS orders (
    tenant VARCHAR(64) NOT NULL,
    id INT NOT NULL,
    item VARCHAR(200) NOT NULL,
    paid BIGINT NOT NULL,
    refunded BIGINT DEFAULT 0 NOT NULL,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE IF NOT EXISTS pickups (
    reference VARCHAR(200) PRIMARY KEY,
    run_id VARCHAR(200) NOT NULL
);

INSERT INTO orders (tenant, id, item, paid)
SELECT * FROM (VALUES ('north', 17, 'kettle', 40), ('north', 18, 'bicycle', 600), ('south', 21, 'lamp', 90)) AS sample
WHERE NOT EXISTS (SELECT 1 FROM orders);
