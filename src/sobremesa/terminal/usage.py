"""Click's help and usage errors, in the language being spoken when they are shown.

Click's own gettext hooks read one compiled catalogue for the whole process, so they cannot do this.
Give help texts marked with `N_`: they are translated here, after `--lang` has been read.
"""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

import click
from click.core import ParameterSource

from sobremesa.locale import LANGUAGES, N_, _


class Misuse(click.UsageError):
    """A usage error whose message is already in the user's language."""


class Command(click.Command):
    """A command with `--lang`, and with `examples`: command lines, and what each one does."""

    def __init__(
        self, *arguments: Any, examples: Mapping[str, str] | None = None, **settings: Any
    ) -> None:
        super().__init__(*arguments, **settings)
        self.add_help_option = False
        self.examples = examples or {}
        click.option(
            "--lang",
            type=click.Choice(LANGUAGES, case_sensitive=False),
            metavar="|".join(LANGUAGES),
            expose_value=False,  # `main` has read it already.
            help=N_("El idioma: español (es) o inglés (en)."),
        )(self)
        click.help_option("-h", "--help", help=N_("Muestra esta ayuda."))(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Read the command line, and refuse whatever is left over."""
        ctx.allow_extra_args = True
        try:
            left = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if left and not isinstance(self, Group) and not ctx.resilient_parsing:
            raise Misuse(_("Sobra «{text}».").format(text=" ".join(left)), ctx)
        return left

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the usage line, the description, the commands, the options and the examples."""
        formatter.write(_usage_line(ctx) + "\n\n")
        formatter.write_text(_said(self.help))
        commands = self.commands if isinstance(self, Group) else {}
        options = [option for option in self.params if isinstance(option, click.Option)]
        sections = {
            _("Órdenes"): [(name, _said(each.short_help)) for name, each in commands.items()],
            _("Opciones"): [(_signature(option), _said(option.help)) for option in options],
        }
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
        if self.examples:
            with formatter.section(_("Ejemplos")):
                for line, purpose in self.examples.items():
                    formatter.write_text(line)
                    with formatter.indentation(), formatter.indentation():
                        formatter.write_text(_(purpose))


class Group(Command, click.Group):
    """A command that does something alone, and also has commands under it."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, invoke_without_command=True, **settings)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Find the command named, unless the group's own options were given: it would drop them."""
        name = args[0]
        if name not in self.commands and not ctx.resilient_parsing:
            unknown = _("La orden «{command}» no existe.").format(command=name)
            raise Misuse(unknown + _suggestion(get_close_matches(name, self.commands)), ctx)
        for option in self.params:
            source = ctx.get_parameter_source(option.name or "")
            if option.expose_value and source is ParameterSource.COMMANDLINE:
                misplaced = _("La opción {option} no puede ir delante de «{command}».")
                raise Misuse(misplaced.format(option=option.opts[0], command=name), ctx)
        return super().resolve_command(ctx, args)


def daily_option() -> click.Option:
    """Make a game's `--daily`, whose value is a date, or empty for today."""
    return click.Option(
        ["--daily"],
        is_flag=False,
        flag_value="",
        metavar=N_("[FECHA]"),
        help=N_("Juega el reto de hoy, o el de una fecha pasada, como 2026-03-09."),
    )


def usage_lines(error: click.UsageError) -> list[str]:
    """Say what is wrong with a command line, and where to read more."""
    if error.ctx is None:
        return [_complaint(error)]
    more = _("Escribe «{command} --help» para ver la ayuda.").format(command=error.ctx.command_path)
    return [_complaint(error), _usage_line(error.ctx), more]


def only_these(label: str, choices: Sequence[str]) -> str:
    """Say which values an option or a variable takes."""
    sentence = _("{parameter} solo admite estos valores: {choices}.")
    return sentence.format(parameter=label, choices=", ".join(choices))


def _complaint(error: click.UsageError) -> str:
    match error:
        case click.NoSuchOption(option_name=option, possibilities=close):
            return _("La opción {option} no existe.").format(option=option) + _suggestion(close)
        case click.BadOptionUsage(option_name=option, ctx=click.Context(command=command)):
            flags = [p for p in command.params if isinstance(p, click.Option) and p.is_flag]
            if any(option in flag.opts for flag in flags):
                return _("La opción {option} no lleva ningún valor.").format(option=option)
            return _("A la opción {option} le falta su valor.").format(option=option)
        case click.MissingParameter(param=click.Parameter() as parameter):
            return _("Falta indicar {parameter}.").format(parameter=_label(parameter))
        case click.BadParameter(param=click.Parameter() as parameter):
            return _expectation(parameter)
    return error.format_message()


def _expectation(parameter: click.Parameter) -> str:
    label = _label(parameter)
    match parameter.type:
        case click.Choice(choices=choices):
            return only_these(label, choices)
        case click.IntRange(min=least, max=most):
            sentence = _("{parameter} debe ser un número entero, de {least} a {most}.")
            return sentence.format(parameter=label, least=least, most=most)
    return _("El valor de {parameter} no es válido.").format(parameter=label)


def _said(text: str | None) -> str:
    return _(text) if text else ""  # To gettext, the empty message is the catalogue's header.


def _suggestion(close: Sequence[str] | None) -> str:
    return " " + _("¿Querías decir {name}?").format(name=close[0]) if close else ""


def _usage_line(ctx: click.Context) -> str:
    parts = [ctx.command_path, _("[OPCIONES]")]
    for parameter in ctx.command.params:
        if isinstance(parameter, click.Argument):
            parts.append(_label(parameter) if parameter.required else f"[{_label(parameter)}]")
    if isinstance(ctx.command, Group):
        parts.append(_("[ORDEN]"))
    return _("Uso: {usage}").format(usage=" ".join(parts))


def _label(parameter: click.Parameter) -> str:
    if isinstance(parameter, click.Option):
        return parameter.opts[-1]
    return _(parameter.metavar or parameter.human_readable_name)


def _signature(option: click.Option) -> str:
    names = ", ".join(option.opts)
    return f"{names} {_(option.metavar)}" if option.metavar else names
