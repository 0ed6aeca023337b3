def payment(loan, percent, months):
    r = percent / 1200
    return round(loan * r / (1 - (1 + r) ** -months) if r else loan / months, 1)  # here

def balances(loan, percent, months):
    return []
