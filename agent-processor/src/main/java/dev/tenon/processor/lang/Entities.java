package dev.tenon.processor.lang;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** HTML's character references: those by number, all the names of HTML 4, and HTML 5's for punctuation. */
final class Entities {
    static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|([a-zA-Z]\\w{1,31}));");

    /** A number is the code point of the name after it, and the names that follow count on from there. */
    private static final Map<String, Integer> NAMES = table("""
            33 excl quot num dollar percnt amp apos lpar rpar ast plus comma 46 period sol 58 colon semi lt equals
            gt quest commat 91 lsqb/lbrack bsol rsqb/rbrack 95 lowbar grave 123 lcub/lbrace vert/verbar rcub/rbrace
            160 nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2
            sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc
            Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve
            Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc
            atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve
            oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml 338 OElig oelig 352
            Scaron scaron 376 Yuml 402 fnof 710 circ 732 tilde 913 Alpha Beta Gamma Delta Epsilon Zeta Eta Theta
            Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho 931 Sigma Tau Upsilon Phi Chi Psi Omega 945 alpha beta gamma
            delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi
            psi omega 977 thetasym upsih 982 piv 8194 ensp emsp 8201 thinsp 8204 zwnj zwj lrm rlm 8211 ndash mdash
            8216 lsquo rsquo sbquo 8220 ldquo rdquo bdquo 8224 dagger Dagger bull 8230 hellip 8240 permil 8242 prime
            Prime 8249 lsaquo rsaquo 8254 oline 8260 frasl 8364 euro 8465 image 8472 weierp 8476 real 8482 trade
            8501 alefsym 8592 larr uarr rarr darr harr 8629 crarr 8656 lArr uArr rArr dArr hArr 8704 forall 8706
            part exist 8709 empty 8711 nabla isin notin 8715 ni 8719 prod 8721 sum minus 8727 lowast 8730 radic 8733
            prop infin 8736 ang 8743 and or cap cup int 8756 there4 8764 sim 8773 cong 8776 asymp 8800 ne equiv 8804
            le ge 8834 sub sup nsub 8838 sube supe 8853 oplus 8855 otimes 8869 perp 8901 sdot 8968 lceil rceil
            lfloor rfloor 9674 loz 9734 star 9824 spades 9827 clubs 9829 hearts diams 10003 check 10007 cross 10216
            lang rang
            """);

    private Entities() {}

    private static Map<String, Integer> table(String text) {
        Map<String, Integer> names = new HashMap<>();
        int codePoint = 0;
        for (String word : text.strip().split("\\s+", -1)) {
            if (Character.isDigit(word.charAt(0))) {
                codePoint = Integer.parseInt(word);
            } else {
                for (String name : word.split("/", -1)) {
                    names.put(name, codePoint);
                }
                codePoint++;
            }
        }
        // To a model, a space that does not break is only a stranger space.
        names.put("nbsp", (int) ' ');
        return Map.copyOf(names);
    }

    /** Replaces each reference. One that names no character stays as it is written. */
    static String decode(String text) {
        return ENTITY.matcher(text).replaceAll(entity -> {
            int codePoint;
            if (entity.group(3) != null) {
                codePoint = NAMES.getOrDefault(entity.group(3), 0);
            } else if (entity.group(2) != null) {
                codePoint = Integer.parseInt(entity.group(2), 16);
            } else {
                codePoint = Integer.parseInt(entity.group(1));
            }
            boolean isCharacter = codePoint > 0
                    && Character.isValidCodePoint(codePoint)
                    && Character.getType(codePoint) != Character.SURROGATE;
            return Matcher.quoteReplacement(isCharacter ? character(codePoint) : entity.group());
        });
    }

    /** HTML reads the numbers of these control characters as Windows does, so that 150 is a dash. */
    private static String character(int codePoint) {
        if (codePoint >= 0x80 && codePoint <= 0x9F) {
            return new String(new byte[] {(byte) codePoint}, Charset.forName("windows-1252"));
        }
        return Character.toString(codePoint);
    }
}
