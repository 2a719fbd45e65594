use: [job, goal, exercise, home, mood, bank, cat, car, allergy, birthplace, instrument, degree, middle name, blood type, cheese, teacher, tattoo, locker, insurer, review, ankle, fraud, hours, order]
