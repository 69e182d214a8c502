"""The host's settings, from the environment or from `.env`."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TURNCALLER_", env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("turncaller.db")
    commands_per_minute: PositiveInt = 3000
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[list[NonNegativeInt] | None, NoDecode] = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").split(",") if isinstance(value, str) else value

    @field_validator("shard_ids")
    @classmethod
    def _each_once(cls, ids: list[int] | None) -> list[int] | None:
        return ids and sorted(set(ids))

    @field_validator("database")
    @classmethod
    def _a_file(cls, path: Path) -> Path:
        path = path.expanduser()
        if path.is_dir():
            raise ValueError(f"{path} is a folder. Name a file in it, such as {path / 'turncaller.db'}")
        return path

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("TURNCALLER_SHARD_IDS needs a TURNCALLER_SHARD_COUNT above the highest id")
        return self

    def beside_database(self, suffix: str) -> Path:
        path = self.database.resolve()
        return path.with_name(f"{path.name}.{suffix}")
