"""Resource limits. Each is checked before memory is allocated or the computation starts."""

from dataclasses import dataclass

from halfwave.errors import LimitError


@dataclass(frozen=True)
class Limit:
    quantity: str
    maximum: float

    def check(self, amount: float, remedy: str) -> None:
        """Raise LimitError if `amount` exceeds the maximum. The message ends with `remedy`."""
        if amount > self.maximum:
            required = f"about {amount:,.0f}" if amount < 1000 * self.maximum else "a vast number of"
            raise LimitError(
                f"This needs {required} {self.quantity}, past the limit of {self.maximum:,.0f}: {remedy}."
            )


POINTS = Limit("points", 5e6)
COLUMNS = Limit("dimensions", 1e4)
COORDINATES = Limit("coordinates (points × dimensions)", 2.5e8)
FILE_BYTES = Limit("bytes of file", 4e9)
UPLOAD_BYTES = Limit("bytes of upload", 2e8)
UPLOAD_MEMORY = Limit("bytes of memory for the uploads of all tabs", 3e9)
TIMES = Limit("times", 1e5)
WAVE_VALUES = Limit("wave values (times × points)", 2.5e8)
KERNEL_ENTRIES = Limit("kernel entries", 4e8)
WAVE_NODES = Limit("nodes of the wave", 1.5e6)
WORK = Limit("multiplications", 1e12)
LEGS = Limit("segments or steps", 5e4)
SWEEP_CELLS = Limit("sweep cells", 1e4)


def check_table_size(row_count: int, column_count: int, is_sparse: bool = False) -> None:
    """Raise LimitError if a dense `row_count` × `column_count` array of points exceeds a limit."""
    prefix, reduction = ("a sparse matrix is made dense, so ", "TruncatedSVD") if is_sparse else ("", "PCA")
    POINTS.check(row_count, f"{prefix}use a random subset of the rows")
    COLUMNS.check(column_count, f"{prefix}give one row for each point, or reduce the columns by {reduction}")
    COORDINATES.check(row_count * column_count, f"{prefix}use fewer rows or columns")
