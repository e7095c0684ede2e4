"""Tables laid out as offices, banks and survey tools export them; numbers invented."""

import io
from datetime import date, timedelta

import numpy as np
import openpyxl

STATES = [f"Land {letter}" for letter in "ABCDEFGHIJKLMNOP"]
PROVINCES = [f"{letter}  州" for letter in "甲乙丙丁戊己庚辛壬癸子丑"]
DAYS = [date(2024, 1, 1) + timedelta(days) for days in range(120)]


def numbers(n, means, deviations):
    return np.random.default_rng(n).normal(means, deviations, (n, len(means))).round(1)


def german(*values, places=1):
    texts = (f"{value:,.{places}f}" for value in values)
    return ";".join(text.translate(str.maketrans(",.", ".,")) for text in texts)


def encoded(lines, encoding):
    return "\r\n".join(lines).encode(encoding)


def workbook(rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    sheet.parent.save(buffer := io.BytesIO())
    return buffer.getvalue()


def destatis_table():
    X = numbers(16, [2500, 900, 300], [700, 200, 80])
    lines = [
        "Tabelle: 12211-0001",
        "Bevölkerung, Erwerbstätige: Bundesländer, Jahre;;;",
        "Mikrozensus;;;",
        ";Bevölkerung;Erwerbstätige;Erwerbslose",
        ";1000;1000;1000",
        *(f"{s};{german(*x).replace('.', '')}" for s, x in zip(STATES, X, strict=True)),
        f"Insgesamt;{german(*1.03 * X.sum(axis=0)).replace('.', '')}",
        "__________",
        *["Hochrechnung auf Basis des Zensus, vorläufige Ergebnisse."] * 22,
        "© Statistisches Bundesamt (Destatis), 2025",
        "Stand: 06.02.2025 / 10:15:31",
    ]
    return encoded(lines, "cp1252")


def destatis_flat():
    lines = ["Statistik_Code;Zeit;1_Code;1_Label;2_Label;BEV001__Anzahl;BEV002__Anzahl"]
    X = numbers(32, [9000, 7000], [1500, 900]).astype(int).reshape(16, 2, 2)
    for j, (state, (men, women)) in enumerate(zip(STATES, X, strict=True), start=1):
        parts = {"männlich": men, "weiblich": women, "Insgesamt": men + women}
        lines += [
            f"12612;2023;{j:02};{state};{s};{a};{b}" for s, (a, b) in parts.items()
        ]
    return encoded(lines, "utf-8-sig")


def weather_service():
    X = numbers(120, [0, 7, 8, 990], [4, 3, 6, 8])
    X[:, :2] = X[:, :2].clip(0)
    X[10:35, 1], X[50, 3] = -999, -999
    lines = ["STATIONS_ID;MESS_DATUM;QN_3;  FX; RSK; SDK; TMK;  PM;eor"]
    for j, (day, x) in enumerate(zip(DAYS, X, strict=True)):
        cells = ";".join(f"{value:8.1f}" if value > -999 else "-999" for value in x)
        lines.append(
            f"       4711;{day:%Y%m%d};{[10, 3, 1][j // 50]:5};-999;{cells};eor"
        )
    return encoded(lines, "ascii")


def bank():
    amounts = numbers(40, [-60], [90])[:, 0] + 0.04
    lines = [
        '"Kontonummer:";"DE00 1234";',
        '"Zeitraum:";"01.01.2024 - 09.02.2024";',
        "",
    ]
    lines.append("Buchungstag;Empfänger;Verwendungszweck;Betrag;Saldo;Währung")
    for j, saldo in enumerate(3000 + amounts.cumsum()):
        amount = german(abs(amounts[j]), places=2) + "-" * int(amounts[j] < 0)
        balance = german(saldo, places=2)
        name = ["Bäckerei Süd", "Total Tankstelle 12", "Max", "Müller"][j % 4]
        lines.append(f"{DAYS[j]:%d.%m.%Y};{name};Kauf {j};{amount};{balance} H;EUR")
    return encoded(lines, "cp1252")


def limesurvey():
    rng = np.random.default_rng(0)
    lines = [
        "id,submitdate,lastpage,startlanguage,seed,Q1,Q2,Q3,Medien,Alter,Kommentar"
    ]
    for j in range(60):
        answers = [*rng.integers(1, 6, 2), 99 if j % 20 == 3 else rng.integers(1, 6)]
        ticks = ",".join(map(str, sorted(rng.choice(5, 1 + j % 2, replace=False) + 1)))
        note = ["", "insgesamt gut", "total super", ""][j % 4]
        cells = [2 * j + j % 2 + 5, f"{DAYS[j]} 10:00:00", 3, "de", rng.integers(2**31)]
        cells += [*answers, ticks, rng.integers(18, 70), note]
        lines.append(",".join(f'"{cell}"' for cell in cells))
    return encoded(lines, "utf-8-sig")


def yearbook():
    X = numbers(12, [4000, 60, 8], [900, 9, 2])
    return workbook(
        [
            ["2-7 分地区人口 (2023年)"],
            ["单位：万人", None, None, "续表"],
            ["地  区", "总人口", "城镇比重", "出生率"],
            [None, "(万人)", "(%)", "(‰)"],
            ["全  国", 140967, 66.2, 6.4],
            [],
            *([name, *x] for name, x in zip(PROVINCES, X.tolist(), strict=True)),
            ["注：本表数据根据抽样调查推算。"],
        ]
    )


def german_excel():
    lines = ["Name;Datum;EAN;Mathe;Deutsch;Sport"]
    for j, X in enumerate(np.split(numbers(36, [70, 60, 80], [9, 9, 6]), 3)):
        lines += [
            f"Kind {j}{i};{45694 + i * i};4,027{i:02}E+12;{german(*x)}"
            for i, x in enumerate(X)
        ]
        lines += [f"Mittelwert {j + 5}a;;;{german(*X.mean(axis=0))}", ";;;;;"]
    lines += ["Standardabweichung;;;9,1;8,7;6,2", "Min;;;51;40;66", "Max;;;93;81;95"]
    return encoded(lines, "utf-8-sig")


def chinese_excel():
    X = numbers(20, [5200, 800, 12], [900, 200, 3])
    lines = ["制表人,单位,日期,审核,备注", "工号,姓名,基本工资,奖金,加班时数"]
    lines += [f'{j:04},员工{j},"¥{a:,.2f}",{b},{c}' for j, (a, b, c) in enumerate(X, 1)]
    lines += [f'合计,,"¥{X[:, 0].sum():,.2f}",,', ",平均值,5200,801.3,12.1"]
    return encoded(lines, "gb18030")


def eurostat():
    lines = ["freq,unit,geo\\TIME_PERIOD\t2021 \t2022 \t2023 "]
    for j, (a, b, c) in enumerate(numbers(14, [6, 6, 6], [2, 2, 2])):
        flagged = f"{b} {'be' * (j == 2)}\t{c} {'p' * (j % 2)}"
        lines.append(f"A,PC,X{j}\t{':' if j == 4 else a} \t{flagged}")
    return encoded(lines, "utf-8")


def sales_report():
    X = numbers(12, [900, 400, 150], [200, 90, 30])
    rows = [
        ["Prepared by:", "J. Doe", "Date:", "March", "Draft"],
        ["Shop", "Food", "Drink", "Other", "Total"],
    ]
    for region, block in zip(["North", "South"], np.split(X, 2), strict=True):
        rows += [[f"{region} {j}", *x, sum(x)] for j, x in enumerate(block.tolist())]
        rows.append([region, *block.sum(axis=0).tolist(), block.sum()])
    return workbook([*rows, ["Grand Total", *X.sum(axis=0).tolist(), X.sum()]])
