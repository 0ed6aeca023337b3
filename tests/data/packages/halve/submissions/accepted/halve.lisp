(format t "half ~f~%" (/ (read) 2))
