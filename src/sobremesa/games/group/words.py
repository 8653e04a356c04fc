"""A group's sentences."""

from sobremesa.locale import N_

REFUSALS = {
    "group_too_big": N_("En un grupo caben {most} personas, y con estas serían {count}."),
    "member_unnamed": N_("En la lista hay un nombre en blanco."),
    "day_not_begun": N_("Hoy todavía no se ha jugado a nada."),
}
KINDS = {"lesson": N_("Clase"), "practice": N_("Práctica")}
COLOURS = {
    "red": N_("Rojo"),
    "blue": N_("Azul"),
    "green": N_("Verde"),
    "orange": N_("Naranja"),
    "purple": N_("Morado"),
    "teal": N_("Turquesa"),
    "pink": N_("Rosa"),
    "brown": N_("Marrón"),
    "grey": N_("Gris"),
}
EMBLEMS = {
    "sun": N_("Sol"),
    "fish": N_("Pez"),
    "star": N_("Estrella"),
    "cat": N_("Gato"),
    "heart": N_("Corazón"),
    "boat": N_("Velero"),
    "flower": N_("Flor"),
    "bolt": N_("Rayo"),
    "moon": N_("Luna"),
    "leaf": N_("Hoja"),
    "crown": N_("Corona"),
}
