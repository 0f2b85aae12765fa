/* Answers as children type them in Spanish and German. */
#include "answering.h"

#define PLACE_VALUE ((exercise_spec){&ask_place_value, DECIMAL_NUMBER, "6503"})
#define STRIP ((exercise_spec){&ask_strip, ONE_PILE, "9", .max_take = 3})
#define ONE_PILE_OF(size) ((exercise_spec){&ask_move, ONE_PILE, size})

static void speak(const char *language)
{
    OK(nimtix_language_use(language, &last_error));
}

TEST(spanish_numbers_are_understood)
{
    speak("es");
    expect(
        NUMBER(ask_from_binary, "21"),
        "veintiuno|¡VEINTIÚN!|veintiun fichas|veintiu\u0301n|veinte y uno|¿21?|«21»|es un 21|creo que son 21|"
        "16 más 4 más 1 son 21|16 mas 4 y 1 da veintiuno|twenty-one",
        "once|una ficha|treinta y dos|cien",
        "no 21|no es 21|21 o 20|veinte uno|veinte y one|21,0|ningún 21|dose");
    expect(PLACE_VALUE, "quinientos|5 centenas|cinco por cien es 500|vale 500", "6.503|6 503|ciento cinco",
           "6,503|it is 6,503|0,500|500,0|6.50");
    expect(PILES(ask_safe_pile, "1,2"), "un montón de 3|tres fichas", "un montón de una ficha",
           "un montón|un tres");
    expect(NUMBER(ask_to_binary, "13"),
           "uno uno cero uno|1,1,0,1|1.101|13 en binario es 1101|un 1, un 1, un 0 y un 1", "1011",
           "un uno, un cero, uno|once cero uno");
    expect(PILES(ask_totals, "2,3,4"), "1,2,1|uno, dos y uno", "dos uno", "uno o dos");
    expect(STRIP, "cero, cuatro y ocho|0,4,8", "4 y 8", "0, 4 u 8|no 0 4 8");
    expect(NUMBER(ask_table_from_binary, "2,4,32"), "dos, cuatro y treinta y dos|2, 4 y 32",
           "dos, treinta, y dos", "dos, cuatro, veinte y cuatro");
    expect(NUMBER(ask_table_to_binary, "2,4,15"), "10,100,1111|10, 100 y 1111", "", "");
}

TEST(spanish_choices_are_understood)
{
    speak("es");
    expect(PILES(ask_balanced, "2,4,7"),
           "no|¡No!|n|creo que no|no está equilibrada|no, no lo está|no es segura|no, está desequilibrada",
           "sí|SÍ|si|si\u0301|s|sí, está equilibrada|yes",
           "y|no está desequilibrada|no desequilibrada|no, está equilibrada|no sé|sí o no|seguro que no|no "
           "estoy seguro");
    expect(PILES(ask_side, "5,5"),
           "segundo|2º|2.ª|2do|voy después|tú primero|empiezas tu|el segundo jugador|second",
           "primero|yo primero|1º|empiezo yo|primer jugador|first",
           "s|sí|un jugador|una|no primero|tú|tercero");
    expect(PILES(ask_fingers, "7,13,24,30"),
           "índice y medio|el INDICE y el corazón|medio e índice|index and middle",
           "ninguno|ningún dedo|todos|MEÑIQUE|menique|none",
           "un dedo|2 dedos|índice o medio|todos menos el anular");
    expect(PILES(ask_odd_column, "7,2,5", .take = {0, 4}), "la columna del 4|los cuatros|cuatro", "la del 2",
           "una columna|la cuarta columna|la 4ª columna");
}

TEST(spanish_moves_are_understood)
{
    speak("es");
    expect(PILES(ask_move, "3,4,5"),
           "quito 2 del montón 1|dos fichas del primer monton|2 de 1|del 1er montón quito dos|dos del montón "
           "de 3|"
           "2 de un montón de 3|1:2|2 from 1|two from the first pile",
           "quito 3 del montón 2|una del segundo|todo el montón 2|el tercer montón entero",
           "dos|2 de un montón|2 del 3|no 2 del montón 1|2 del montón 1 o del 2|2 de ambos|dos from pile 1");
    expect(ONE_PILE_OF("6"), "todas|seis|quito todo el montón", "una ficha", "un montón|todas menos una");
    expect(PILES(ask_move, "3,4", .game = "wythoff"), "2 de ambos|dos de los dos montones", "1 de ambos",
           "2 ambos");
    expect((exercise_spec){&ask_move, WHOLE_BOARD, "1x4"},
           "quito 1-2-3|del 2 al 4|las fichas uno, dos y tres", "quita la ficha 2",
           "2 fichas|quito una|2 del 3|4 menos 2|del 2 al|no 1-2-3");
}

TEST(german_numbers_are_understood)
{
    speak("de");
    expect(
        NUMBER(ask_from_binary, "21"),
        "einundzwanzig|Einundzwanzig Steine|ein und zwanzig|eine 21|16 plus 4 und 1 macht 21|„21“|twenty one",
        "zwölf|ZWÖLF|zwoelf|zwolf|zwo\u0308lf|dreissig|DREIẞIG|zwo|ein Stein|eins|keine|neun",
        "nein|nicht 21|keine 21|zwanzigeins|zwanzig eins|einzwanzig|einund|21 oder 20|21,0|zweidrei");
    expect(PLACE_VALUE, "fünfhundert|5 Hunderter|fuenf hundert", "6.503|6 503|hundertfünf|hundertundfünf",
           "6,503|500,0");
    expect(PILES(ask_safe_pile, "1,2"), "ein Haufen mit 3 Steinen", "eine 4", "ein Haufen|eine Drei");
    expect(NUMBER(ask_to_binary, "13"), "eins eins null eins|13 ist binär 1101", "1011",
           "eine Eins, eine Null, eins");
    expect(STRIP, "null, vier und acht", "4 und 8", "keine 4 8|0, 4 oder 8");
    expect(NUMBER(ask_table_from_binary, "2,4,20"), "zwei, vier, zwanzig|zwei, vier, und zwanzig|2, 4 und 20",
           "zwei, drei, vierundzwanzig", "zwei, drei, vier und zwanzig");
}

TEST(german_choices_are_understood)
{
    speak("de");
    expect(PILES(ask_balanced, "2,4,7"), "nein|Nö|nicht ausgeglichen|nein, sie ist unausgeglichen|no",
           "ja|J|ja, ausgeglichen|yes",
           "neun|jein|nicht unausgeglichen|ich bin nicht sicher|sicher nicht|ja oder nein");
    expect(PILES(ask_side, "5,5"),
           "Zweiter|2.|als Zweite|du fängst an|du faengst an|nicht anfangen|ich fange nicht an|second",
           "Erste|1.|ich zuerst|ich fange an|ich will anfangen|first", "ein Spieler|nicht Erster|du|Dritter");
    expect(PILES(ask_fingers, "7,13,24,30"),
           "Zeigefinger und Mittelfinger|Zeige- und Mittelfinger|index middle",
           "keiner|kein Finger|alle|der kleine Finger|ring|ring little",
           "ein Finger|kein Daumen|nicht der Daumen");
    expect(PILES(ask_odd_column, "7,2,5", .take = {0, 4}), "die 4er-Spalte|Viererspalte|die Vierer|Spalte 4",
           "die Einer", "die 4. Spalte|eine Spalte");
}

TEST(german_moves_are_understood)
{
    speak("de");
    expect(PILES(ask_move, "3,4,5"),
           "nimm 2 von Haufen 1|zwei Steine vom ersten Haufen|ich nehme zwei vom 1. Haufen weg|zwei vom "
           "Haufen mit 3 Steinen",
           "nimm drei vom zweiten Haufen|einen vom 3. Haufen|den ganzen zweiten Haufen",
           "zwei|2 von einem Haufen|2 vom 3|nicht 2 von Haufen 1|keine 2 von Haufen 1");
    expect(ONE_PILE_OF("6"), "alle|nimm sechs", "einen Stein", "einen Haufen|alle bis auf einen");
    expect((exercise_spec){&ask_move, WHOLE_BOARD, "1x4"}, "nimm 1-2-3|von 2 bis 4|eins, zwei und drei",
           "nimm Stein 2", "2 Steine|nimm einen|2 von 3");
}

static void add_spanish(text *out, unsigned number)
{
    static const char *const small[] = {"cero", "uno",   "dos",     "tres",  "cuatro", "cinco",
                                        "seis", "siete", "ocho",    "nueve", "diez",   "once",
                                        "doce", "trece", "catorce", "quince"};
    static const char *const tens[] = {"dieci",   "veinti",  "treinta", "cuarenta", "cincuenta",
                                       "sesenta", "setenta", "ochenta", "noventa"};
    static const char *const hundreds[] = {"ciento",        "doscientos",  "trescientos",
                                           "cuatrocientos", "quinientos",  "seiscientos",
                                           "setecientos",   "ochocientos", "novecientos"};
    unsigned thousands = number / 1000, rest = number % 100;
    if (thousands)
        text_addf(out, "%s mil ", thousands > 1 ? small[thousands] : "");
    if (number % 1000 >= 100)
        text_addf(out, "%s ", number % 1000 == 100 ? "cien" : hundreds[number % 1000 / 100 - 1]);
    if (rest < COUNT_OF(small))
        text_add(out, rest || !number ? small[rest] : "");
    else if (rest % 10 == 0)
        text_add(out, rest == 20 ? "veinte" : tens[rest / 10 - 1]);
    else
        text_addf(out, "%s%s%s", tens[rest / 10 - 1], rest > 30 ? " y " : "", small[rest % 10]);
}

static void add_german(text *out, unsigned number)
{
    static const char *const small[] = {"",       "ein",  "zwei", "drei", "vier", "fünf", "sechs",
                                        "sieben", "acht", "neun", "zehn", "elf",  "zwölf"};
    static const char *const stems[] = {"",     "",     "zwan", "drei", "vier",
                                        "fünf", "sech", "sieb", "acht", "neun"};
    unsigned thousands = number / 1000, hundreds = number / 100 % 10, rest = number % 100;
    bool says_one = number % 3 == 0; /* "einhundert" and "hundert" are both right */
    if (thousands)
        text_addf(out, "%stausend", thousands > 1 || says_one ? small[thousands] : "");
    if (hundreds)
        text_addf(out, "%shundert", hundreds > 1 || says_one ? small[hundreds] : "");
    if (rest < COUNT_OF(small))
        text_add(out, !number ? "null" : rest == 1 ? "eins" : small[rest]);
    else if (rest < 20)
        text_addf(out, "%szehn", stems[rest % 10]);
    else
        text_addf(out, "%s%s%s%s", small[rest % 10], rest % 10 ? "und" : "", stems[rest / 10],
                  rest / 10 == 3 ? "ßig" : "zig");
}

static void expect_every_number(const char *language, void (*spell)(text *, unsigned))
{
    speak(language);
    for (unsigned number = 0; number < 10000; number++) {
        text spelled = {0};
        uint64_t read = 0;
        spell(&spelled, number);
        nimtix_status status =
            read_said_number(text_string(&spelled), (number_context){0}, &read, &last_error);
        REQUIRE(!status && read == number, "\"%s\" is not read as %u", text_string(&spelled), number);
        text_free(&spelled);
    }
}

TEST(every_number_below_ten_thousand_is_read_from_its_words)
{
    expect_every_number("es", add_spanish);
    expect_every_number("de", add_german);
}

TEST(a_readers_words_mean_nothing_in_english)
{
    speak("en");
    expect(NUMBER(ask_from_binary, "21"), "", "6,503",
           "veintiuno|einundzwanzig|twentyone|one and twenty|6.503");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spanish_numbers_are_understood),
        cmocka_unit_test(spanish_choices_are_understood),
        cmocka_unit_test(spanish_moves_are_understood),
        cmocka_unit_test(german_numbers_are_understood),
        cmocka_unit_test(german_choices_are_understood),
        cmocka_unit_test(german_moves_are_understood),
        cmocka_unit_test(every_number_below_ten_thousand_is_read_from_its_words),
        cmocka_unit_test(a_readers_words_mean_nothing_in_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
